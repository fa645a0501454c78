# What each condition does to rolls. The last two are this game's own, and are in every rule system.
blinded: {gives: {disadvantage: attack, advantage: attacked}}
frightened: {gives: {disadvantage: [attack, check]}}
hidden: {gives: {advantage: attack, disadvantage: attacked}}
invisible: {gives: {advantage: attack, disadvantage: attacked}}
paralyzed: {gives: {advantage: attacked}}
petrified: {gives: {advantage: attacked, immune: poison, resists: [bludgeoning, piercing, slashing, acid, cold, fire, force, lightning, necrotic, psychic, radiant, thunder]}}
poisoned: {gives: {disadvantage: [attack, check]}}
prone: {gives: {disadvantage: [attack, attacked from afar], advantage: attacked close by}}
restrained: {gives: {disadvantage: [attack, dexterity save], advantage: attacked}}
stunned: {gives: {advantage: attacked}}
unconscious: {gives: {advantage: attacked}}
shaken: {gives: {disadvantage: [attack, check]}}
inspired: {gives: {advantage: [attack, check, save]}}
