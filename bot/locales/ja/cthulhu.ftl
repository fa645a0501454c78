### The Call of Cthulhu rules.

## What the rules would not allow on a sheet.

cthulhu-out-of-range = { $name }が{ $value }ですが、範囲は{ $min }～{ $max }です。
cthulhu-stats-missing = シートに{ $names }がありません。それぞれ{ $value }として扱われます。
cthulhu-too-sane = 正気度が{ $value }ですが、上限は{ $max }（99−クトゥルフ神話）です。
cthulhu-no-sanity-left = 正気度が0なので、この探索者は物語に参加できません。
cthulhu-overfull = { $name }が{ $value }で、最大値の{ $max }を超えています。
cthulhu-hit-points = 最大HPが{ $value }ですが、CONとSIZから求めると{ $due }です。
cthulhu-magic-points = 最大MPが{ $value }ですが、POWから求めると{ $due }です。
cthulhu-damage-bonus = ダメージ・ボーナスが{ $value }ですが、STRとSIZから求めた{ $due }が使われます。
cthulhu-skill-points = 技能に合計{ $value }ポイントが割り振られており、新規探索者の{ $due }ポイントの2倍を超えています。
cthulhu-too-strong = { $name }は最大{ $value }になりますが、上限は{ $max }です。
cthulhu-not-dice = { $name }の「{ $value }」はロールできません。1d6+1 のように書いてください。
