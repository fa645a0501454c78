# `increases` go only to a character whose scores the rules make up. A player's own are final.
human: {increases: {str: 1, dex: 1, con: 1, int: 1, wis: 1, cha: 1}}
dwarf: {increases: {con: 2, wis: 1}, features: [Darkvision, Dwarven Resilience, Stonecunning], trained_in: [battleaxe, handaxe, light hammer, warhammer]}
hill dwarf: {increases: {con: 2, wis: 1}, features: [Darkvision, Dwarven Resilience, Stonecunning, Dwarven Toughness], trained_in: [battleaxe, handaxe, light hammer, warhammer]}
elf: {increases: {dex: 2, int: 1}, features: [Darkvision, Fey Ancestry, Trance], skills: [perception], trained_in: [longsword, shortsword, shortbow, longbow]}
halfling: {increases: {dex: 2, cha: 1}, features: [Halfling Luck, Brave, Halfling Nimbleness, Naturally Stealthy]}
dragonborn: {increases: {str: 2, cha: 1}, features: [Breath Weapon, Draconic Resistance]}
gnome: {increases: {int: 2, con: 1}, features: [Darkvision, Gnome Cunning, Artificer's Lore, Tinker]}
half-elf: {increases: {cha: 2, dex: 1, con: 1}, features: [Darkvision, Fey Ancestry]}
half-orc: {increases: {str: 2, con: 1}, features: [Darkvision, Relentless Endurance, Savage Attacks], skills: [intimidation]}
tiefling: {increases: {cha: 2, int: 1}, features: [Darkvision, Hellish Resistance, Infernal Legacy]}
