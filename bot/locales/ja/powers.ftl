### Weapons, spells and abilities in use, under any rules.

result-using = { $seat } · { $using }。
result-using-trying = { $seat } · { $challenge } · { $using }。
outcome-using = { $seat }は{ $using }を使う。
turn-given-back = それはできません。{ $why }手番はまだ残っています。
reason-rules = ルール上できない。
cannot-spent = { $seat }の{ $about }が足りない。
cannot-unknown = { $seat }は{ $about }を持っていない。
cannot-no-target = { $about }には対象が必要だ。

## What was done to whom. $passes is yes or no.

tested-strike = { $passes ->
    [yes] { $who } · { $using } · { $about }に命中。
   *[no] { $who } · { $using } · { $about }に外れた。
}
tested-blow = { $passes ->
    [yes] { $who } · { $using } · { $about }に命中。
   *[no] { $who } · { $using } · { $about }に外れた。
}
tested-effect = { $who } · { $using } → { $about }。
tested-uses = { $who } · { $using }。
tested-save = { $passes ->
    [yes] { $who }は{ $using }に抵抗した。
   *[no] { $who }は{ $using }への抵抗に失敗した。
}
change-thrown = 🎲 { $sum } = { $total }。
change-used = { $seat }の{ $what }：残り{ $now }/{ $max }。
change-regained = { $seat }の回復：{ $what }。
change-warded = { $seat }は一時的HPを{ $now }得た。
change-absorbed = { $seat }は一時的HPを{ $by }失った（残り{ $now }）。
change-began = { $who }に{ $what }の効果がかかった。
change-wore-off = { $who }の{ $what }の効果が切れた。
change-closes = { $who }は{ $other }に接敵した。
change-order-on = { $seat }は役に立つときはいつでも{ $what }を使う。
change-order-off = { $seat }は指示がない限り{ $what }を使わない。
remark-ready = { $who }はこのラウンド、{ $about }を使う構えだ。
roll-cancelled = 有利と不利が相殺
roll-critical-hit = クリティカル・ヒット！
resource-slot = { $size }レベル呪文スロット
resource-pact-slot = { $size }レベル契約スロット
resource-hit-dice = ヒット・ダイス（{ $size }）
money-silver = { $amount } sp
money-copper = { $amount } cp

## The conditions of the 5e rules.

condition-blinded = 盲目
condition-charmed = 魅了
condition-deafened = 聴覚喪失
condition-exhausted = 消耗
condition-frightened = 恐怖
condition-grappled = つかまれた
condition-hidden = 隠れ身
condition-incapacitated = 無力
condition-invisible = 不可視
condition-paralyzed = 麻痺
condition-petrified = 石化
condition-prone = 伏せ
condition-restrained = 拘束
condition-unconscious = 気絶
change-used-one = { $seat }は{ $item }を1つ使った。
