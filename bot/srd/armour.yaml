# `noisy` armour gives disadvantage on stealth.
padded armour: {weight: light, armour: 11, noisy: true}
leather armour: {weight: light, armour: 11}
studded leather: {weight: light, armour: 12}
hide armour: {weight: medium, armour: 12}
chain shirt: {weight: medium, armour: 13}
scale mail: {weight: medium, armour: 14, noisy: true}
breastplate: {weight: medium, armour: 14}
half plate: {weight: medium, armour: 15, noisy: true}
ring mail: {weight: heavy, armour: 14, noisy: true}
chain mail: {weight: heavy, armour: 16, noisy: true}
splint armour: {weight: heavy, armour: 17, noisy: true}
plate armour: {weight: heavy, armour: 18, noisy: true}
shield: {weight: shield, armour: 2}
