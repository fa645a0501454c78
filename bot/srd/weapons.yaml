# `versatile` is the damage die in two hands.
club: {damage: 1d4 bludgeoning, properties: [simple, light]}
dagger: {damage: 1d4 piercing, properties: [simple, finesse, light, thrown]}
greatclub: {damage: 1d8 bludgeoning, properties: [simple, two-handed]}
handaxe: {damage: 1d6 slashing, properties: [simple, light, thrown]}
javelin: {damage: 1d6 piercing, properties: [simple, thrown]}
light hammer: {damage: 1d4 bludgeoning, properties: [simple, light, thrown]}
mace: {damage: 1d6 bludgeoning, properties: [simple]}
quarterstaff: {damage: 1d6 bludgeoning, versatile: 1d8, properties: [simple]}
sickle: {damage: 1d4 slashing, properties: [simple, light]}
spear: {damage: 1d6 piercing, versatile: 1d8, properties: [simple, thrown]}
light crossbow: {damage: 1d8 piercing, properties: [simple, ranged, loading, two-handed]}
dart: {damage: 1d4 piercing, properties: [simple, ranged, finesse]}
shortbow: {damage: 1d6 piercing, properties: [simple, ranged, two-handed]}
sling: {damage: 1d4 bludgeoning, properties: [simple, ranged]}
battleaxe: {damage: 1d8 slashing, versatile: 1d10, properties: [martial]}
flail: {damage: 1d8 bludgeoning, properties: [martial]}
glaive: {damage: 1d10 slashing, properties: [martial, heavy, two-handed]}
greataxe: {damage: 1d12 slashing, properties: [martial, heavy, two-handed]}
greatsword: {damage: 2d6 slashing, properties: [martial, heavy, two-handed]}
halberd: {damage: 1d10 slashing, properties: [martial, heavy, two-handed]}
lance: {damage: 1d12 piercing, properties: [martial]}
longsword: {damage: 1d8 slashing, versatile: 1d10, properties: [martial]}
maul: {damage: 2d6 bludgeoning, properties: [martial, heavy, two-handed]}
morningstar: {damage: 1d8 piercing, properties: [martial]}
pike: {damage: 1d10 piercing, properties: [martial, heavy, two-handed]}
rapier: {damage: 1d8 piercing, properties: [martial, finesse]}
scimitar: {damage: 1d6 slashing, properties: [martial, finesse, light]}
shortsword: {damage: 1d6 piercing, properties: [martial, finesse, light]}
trident: {damage: 1d6 piercing, versatile: 1d8, properties: [martial, thrown]}
war pick: {damage: 1d8 piercing, properties: [martial]}
warhammer: {damage: 1d8 bludgeoning, versatile: 1d10, properties: [martial]}
whip: {damage: 1d4 slashing, properties: [martial, finesse]}
blowgun: {damage: 1 piercing, properties: [martial, ranged, loading]}
hand crossbow: {damage: 1d6 piercing, properties: [martial, ranged, light, loading]}
heavy crossbow: {damage: 1d10 piercing, properties: [martial, ranged, heavy, loading, two-handed]}
longbow: {damage: 1d8 piercing, properties: [martial, ranged, heavy, two-handed]}
