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
cthulhu-attack-without-skill = { $name }には技能の指定がなく、ルールにある武器でもありません。素手の技能でロールされます。
cthulhu-not-dice = { $name }の「{ $value }」はロールできません。1d6+1 のように書いてください。

## Fights. $passes is yes or no.

cannot-unarmed = { $seat }は{ $about }を携帯していない。
cannot-attack-twice = { $seat }はこのラウンドすでに攻撃した。
cannot-too-big = { $about }は大きすぎて、{ $seat }には押さえ込めない。
tested-swing = { $who } · { $using } · { $about }を狙う。
tested-dodge = { $passes ->
    [yes] { $who }は{ $about }の攻撃を回避した。
   *[no] { $who }は{ $about }の攻撃を回避できない。
}
tested-major-wound = { $passes ->
    [yes] { $who }は深手に耐え、意識を保った。
   *[no] { $who }は深手のショックで一瞬気を失った。
}
remark-extreme = 最大ダメージ！
remark-impales = 貫通！
remark-martial-arts = マーシャルアーツで打撃のダイスが2倍。
remark-soaked = 装甲が{ $amount }点防いだ。
remark-unhurt = { $who }に傷はない。
remark-held = { $who }は{ $about }を押さえ込んだ。

## Madness.

tested-understanding = { $passes ->
    [yes] { $who }は理解してしまい、一時的狂気に陥った。
   *[no] { $who }は理解を拒み、正気を保った。
}
tested-a-fifth-6 = { $who }は短い間に正気度を失いすぎて、不定の狂気に陥った。
tested-a-fifth-7 = { $who }は一日のうちに正気度を失いすぎて、不定の狂気に陥った。
tested-bout = { $who } · 狂気の発作 · { $using }。
remark-mad-for-hours = { $amount }時間のあいだ、正気度を失うたびに発作が起きる。
remark-bout-lasts = { $amount }分（戦闘中は同じ数のラウンド）続く。
remark-blind-panic = { $who }は逃げることしか考えられない。
remark-cold-stupor = { $who }は虚空を見つめ、名前を呼ばれてもなかなか気づかない。
remark-wild-fury = { $who }は手近なものを壊したくてたまらない。
remark-deep-suspicion = { $who }は、皆が最初から知っていたのだと思い込む。
remark-lost-memory = { $who }は、ここへ来たことも、その理由も思い出せない。
remark-false-visions = { $who }には、どの影にもどの顔にも、あれが見える。
remark-helpless-laughter = { $who }は笑い、やがて泣きだし、どちらも止められない。
remark-private-ritual = { $who }は、物を順に数えて触れないと、あれが戻ってくる気がしてならない。
remark-mythos = { $who }のクトゥルフ神話は{ $amount }、最大正気度は{ $about }になった。

## Growth.

tested-growth = { $who } · 成長ロール。
tested-relief = { $who }は生還した。
remark-growth-roll = { $about } 🎲 [{ $amount }]
remark-growth-none = ：{ $amount }のまま。
remark-growth-gain = ：{ $amount }成長（{ $about }）。
remark-mastery = 技能を極めた自信が心を支える。
## Notes on a roll.

roll-bonus-dice = ボーナス・ダイスで{ $total }を採用。
roll-penalty-dice = ペナルティー・ダイスで{ $total }を採用。
roll-hard = 難易度はハード（技能値の半分）。
roll-needs-2 = 勝つにはハード成功（技能の1/2）が必要。
roll-needs-3 = 勝つにはイクストリーム成功（技能の1/5）が必要。
roll-needs-4 = 勝つには出目1が必要。
roll-needs-5 = 相手の出目には勝てない。
sheet-derived = 最大正気度 { $sanity } · ダメージ・ボーナス { $bonus }{ $build ->
    [none] {""}
   *[given] {" "}· ビルド { $build }
}
remark-sanity-at-stake = 喪失：{ $about }。
