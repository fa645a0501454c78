# What is used up, and what it does.
potion of healing: {heal: 2d4+2}
potion of greater healing: {heal: 4d4+4}
potion of superior healing: {heal: 8d4+8}
potion of supreme healing: {heal: 10d4+20}
