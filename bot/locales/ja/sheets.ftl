### A character's sheet.

sheet-hit-points = HP { $now }/{ $max }
sheet-temporary = 一時的HP +{ $now }
sheet-armour = AC { $armour }
sheet-level = { $level }レベル
sheet-skills = 技能：{ $list }
sheet-attacks = 攻撃：{ $list }
sheet-resources = 残り：{ $list }
sheet-spells = { $level ->
    [0] 初級呪文：{ $names }
   *[other] { $level }レベル呪文：{ $names }
}
sheet-features = 能力：{ $list }
sheet-orders = 常に使う：{ $list }
sheet-carries = 持ち物：{ $list }
sheet-choices = /levelup で選べるもの：{ $list }
sheet-self = 自分をこう見ている：{ $text }
sheet-plan = これからの考え：{ $text }
score-strength = 筋
score-dexterity = 敏
score-constitution = 耐
score-intelligence = 知
score-wisdom = 判
score-charisma = 魅
choice-score = 能力値（{ $count }点）
choice-subclass = サブクラス
choice-feature = クラスの選択肢（{ $count }）
choice-expertise = 習熟強化（{ $count }）
choice-cantrip = 初級呪文（{ $count }）
choice-spell = 呪文（{ $count }）
range-engaged = { $names }と接敵中
range-far = 遠距離
player-powers = これらは役に立つときに、名前を挙げて使う。回数に限りのあるものは大事な場面に取っておく。戦闘では、先に挙げた行動ほど有効だ。
