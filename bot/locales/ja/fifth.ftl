### The 5e rules in play. $passes is yes or no.

tested-concentration = { $passes ->
    [yes] { $who }は{ $using }への精神集中を保った。
   *[no] { $who }は{ $using }への精神集中を失った。
}
tested-shakes-off = { $passes ->
    [yes] { $who }は{ $using }を振り払った。
   *[no] { $who }は{ $using }を振り払えなかった。
}
tested-tries = { $passes ->
    [yes] { $who } · { $using } · 成功。
   *[no] { $who } · { $using } · 失敗。
}
change-raised = { $name }は生き返った。
remark-halved = 半減。
remark-resists = { $who }は{ $about }ダメージに抵抗を持つ。
remark-immune = { $who }に{ $about }ダメージは効かない。
remark-weak-to = { $who }は{ $about }ダメージに弱い。
remark-unaffected = { $who }には効かない。
remark-evades = { $who }は完全にかわした。
remark-helpless = { $who }は{ $about }のため、出目にかかわらずセーヴに失敗する。
remark-legendary = { $who }は伝説的抵抗力を使った。
remark-endures = { $about }（{ $amount }／目標{ $against }）で{ $who }は倒れない。
remark-succumbs = { $about }は失敗（{ $amount }／目標{ $against }）。
remark-stable = { $who }は容態が安定した。
remark-countered = { $about }は打ち消された。
remark-not-countered = { $about }は打ち消せなかった。
remark-image = 狙ったのは{ $who }の分身だった。
remark-charmed = { $who }は魅了されていて、{ $about }を傷つけようとしない。
remark-advances = { $who }は距離を詰めた。
remark-dashes = { $who }は手番を使って{ $about }へ駆け寄った。
remark-breaks-off = { $who }は間合いから離れた。
remark-far = { $who }は遠くへ下がった。
remark-opportunity = 離れようとする{ $about }に{ $who }が機会攻撃をしかける。
remark-recharged = { $who }の{ $about }が再チャージされた。
remark-shape = { $who }は{ $about }に姿を変えた。
remark-rested-lately = { $who }は1日以内に大休憩を取っているので、小休憩として扱う。
remark-level = { $who }は{ $amount }レベルになった（最大HP { $against }）。
remark-feature = 新しい特徴：{ $about }。
remark-choices = { $who }は /levelup で選択できる。
remark-chose = { $who }は{ $about }を選んだ。
remark-gave-up = { $who }は{ $about }を手放した。

## Why something cannot be used.

cannot-no-action = { $about }にはアクションが必要だが、{ $seat }はもう使っている。
cannot-no-bonus = { $about }にはボーナス・アクションが必要だが、{ $seat }はもう使っている。
cannot-second-spell = ボーナス・アクションで呪文を使う手番には、ほかに初級呪文しか使えないので、{ $about }は使えない。
cannot-too-slow = { $about }は戦闘中に使うには時間がかかりすぎる。
cannot-too-far = この手番では{ $about }に届かない。
cannot-no-move = { $about }には移動が必要だが、{ $seat }は今動けない。
cannot-rage-first = { $about }は激怒している間しか使えない。
cannot-no-casting = { $about }の間、{ $seat }は呪文を使えない。
cannot-no-need = 今{ $about }を使っても効果がない。
cannot-attack-first = { $about }は同じ手番の攻撃の後にしか使えない。
cannot-shape = { $seat }は脅威度{ $about }以下の野獣を指定する必要がある。泳ぐものは4レベル、飛ぶものは8レベルから。
cannot-no-choices = { $seat }に今選べるものはありません。
cannot-not-a-choice = 「{ $about }」は{ $seat }の選択肢にありません。/levelup だけで一覧が出ます。
cannot-swapped = { $seat }が呪文を入れ替えられるのは1レベルにつき1回で、もう済んでいます。

## What the rules have against a character.

objection-scores-missing = 次の能力値がないので10として扱います：{ $names }。
objection-no-class = クラスの記載がないので、クラス特徴はありません。
objection-class = 「{ $name }」というクラスはルールにないので、ヒット・ダイスはd8で、特徴も呪文スロットもありません。
objection-levels = レベルは{ $level }ですが、クラスの合計は{ $total }です。
objection-scores = 能力値の合計が{ $given }です。{ $max }を超えることはまずありません。
objection-hit-points = HPが{ $given }ですが、最高の出目でも{ $max }です。
objection-armour = ACが{ $given }ですが、装備からは最大でも{ $max }です。
objection-total = { $name }のボーナスが{ $given }ですが、ルール上は最大でも{ $max }です。
objection-skills = 習熟技能が{ $given }個ありますが、ルール上は最大でも{ $max }個です。
objection-expertise = 習熟強化が{ $given }個ありますが、クラスが与えるのは{ $max }個です。
objection-resource = 「{ $name }」が{ $given }ですが、クラスが与えるのは{ $max }です。
objection-spell-level = { $name }は{ $given }レベル呪文ですが、使えるスロットは{ $max }レベルまでです。
objection-spell-list = 次の呪文はクラスの呪文リストにありません：{ $names }。
objection-cantrips = 初級呪文が{ $given }個ありますが、ルール上は最大でも{ $max }個です。
objection-spells = 呪文が{ $given }個ありますが、ルール上は最大でも{ $max }個です。
objection-feature = { $name }はこのクラス・レベル・種族では得られません。
objection-dice = { $name }は1回で約{ $given }です。このレベルで{ $max }を超えるのは強すぎます。
## Faults in a campaign.

campaign-only-5e = { $where }：「{ $name }」は5eのルールにしかありません。削除するか「rules: 5e」にしてください。
campaign-ignored-here = { $where }：このルールでは「{ $name }」は使われません。能力は「abilities」に書くか、「rules: 5e」にしてください。
campaign-objection = { $where }：{ $name }：{ $suggestion }
campaign-spell-unlisted = { $where }：呪文「{ $name }」は表にないので、裁定はレフェリーに任されます。{ $suggestion ->
    [none] {""}
   *[given] 「{ $suggestion }」のことですか？
}
## The party's level.

option-level = パーティーのレベル（5eかd20で、あらすじから始めるとき）
level-without-levels = レベルがあるのは5eとd20のルールだけです。どちらかを指定してください。
preview-milestone = 全員が成長する
## A turn that is lost, or spoilt.

result-helpless = { $seat }は{ $condition }で、行動できない。
remark-surprised = { $who }は不意を打たれた。
remark-pushed = { $who }は間合いの外へ突き飛ばされた。
tries-to-join-in = 戦いに加わる
preview-money = 全員が { $value } を受け取る
remark-outside = { $who }は範囲の外にいる。
