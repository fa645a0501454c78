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
## Changing a sheet.

remark-set = { $who }の{ $about }は{ $amount }になった。
adjustment-host-only = 自分の値は下げられますが、上げられるのはホストだけです（/host correct）。
adjustment-same = { $name }は{ $now }のまま変わりません。
correction-no-spells = 呪文リストがあるのは5eのルールだけです。
correction-one-at-a-time = 呪文と値は1つずつ修正してください。
option-spell = リストに加える、または外す呪文
command-levelup = レベルに応じた選択や、呪文の入れ替えをする
option-choice = 例：「敏捷力 +2」「ミスティ・ステップ」。省略すると選べるものを表示
option-instead-of = 代わりに手放す呪文
levelup-how = /levelup に名前を付けて選びます。能力値は 1 上がります（「敏捷力 +2」とも書けます）。読点で区切って複数選べます。
levelup-nothing = 選べるものは残っていません。
levelup-in-a-fight = 戦闘が終わってからにしてください。

## What /help adds at a table, by its rules.

help-light = {"**"}この卓のルール**は `light`：2D6＋能力値で6・8・10を目指します。`/roll 知恵` はシートの値で振り、`/act if_it_fails` で幸運を1点使えます。
help-d20 = {"**"}この卓のルール**は `d20`：D20＋技能で10・13・16を目指します。`/roll 隠密` はシートの値で振ります。HPが0になると死亡セーヴです。
help-5e = {"**"}この卓のルール**は第5版です。武器・呪文・特徴の名前を言えば、スロット、セーヴ、ダメージは自動で処理されます。1手番にアクションとボーナス・アクションが1つずつ。「いつでもシールドを使う」と言えば常時の指示になります。`/roll 隠密 有利` はシートの値で振り、`/lookup` で呪文を調べ、`/levelup` でレベルアップの選択をします。
help-cthulhu6 = {"**"}この卓のルール**はクトゥルフ神話TRPG第6版：1D100で技能値以下を出せば成功です。行動に技能や武器の名前を書けばそれを使います。正気度ロールはキーパーが求めます。`/roll 目星` はシートの値で振り、`:SAN-2` で値を減らせます。
help-cthulhu7 = {"**"}この卓のルール**は新クトゥルフ神話TRPG（第7版）：1D100で技能値以下、ハードならその半分以下で成功です。`/act if_it_fails` で幸運の消費やプッシュ・ロールができます。正気度ロールはキーパーが求めます。`/roll 目星` はシートの値で振り、`:SAN-2` で値を減らせます。
sheet-bonuses = 習熟ボーナス +{ $proficiency } · イニシアチブ { $initiative }
sheet-saves = セーヴ：{ $list }
sheet-casting = 呪文セーヴ難易度 { $dc } · 呪文攻撃 { $bonus }
sheet-now = 状態：{ $list }
sheet-concentrating = { $name }に精神集中
player-health = 耐久力：{ $list }。
range-near = 近距離
fight-down = 倒れている
