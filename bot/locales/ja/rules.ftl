## What each rule system rolls.

stat-strength = 筋力
stat-strength-save = 筋力セーヴ
stat-dexterity = 敏捷力
stat-dexterity-save = 敏捷力セーヴ
stat-constitution = 耐久力
stat-constitution-save = 耐久力セーヴ
stat-intelligence = 知力
stat-intelligence-save = 知力セーヴ
stat-wisdom = 判断力
stat-wisdom-save = 判断力セーヴ
stat-charisma = 魅力
stat-charisma-save = 魅力セーヴ
stat-athletics = 運動
stat-acrobatics = 軽業
stat-sleight-of-hand = 手先の早業
stat-stealth = 隠密
stat-arcana = 魔法学
stat-history = 歴史
stat-investigation = 捜査
stat-nature = 自然
stat-religion = 宗教
stat-animal-handling = 動物使い
stat-insight = 看破
stat-medicine = 医術
stat-perception = 知覚
stat-survival = 生存
stat-deception = ペテン
stat-intimidation = 威圧
stat-performance = 芸能
stat-persuasion = 説得
stat-fighting = 近接戦闘
stat-climb = 登攀
stat-intimidate = 威圧
stat-mechanics = 機械修理
stat-dodge = 回避
stat-locksmith = 鍵開け
stat-drive = 運転
stat-spot-hidden = 目星
stat-library-use = 図書館
stat-listen = 聞き耳
stat-occult = オカルト
stat-persuade = 説得
stat-psychology = 心理学
stat-fast-talk = 言いくるめ
stat-first-aid = 応急手当
stat-modifier = 修正
stat-attack = 攻撃
stat-death-save = 死亡セーヴ
stat-luck = 幸運
stat-sanity = 正気度
stat-str = STR
stat-con = CON
stat-siz = SIZ
stat-dex = DEX
stat-app = APP
stat-int = INT
stat-pow = POW
stat-edu = EDU

## Rolls.

roll-hindrance = 不利
roll-advantage = 有利
roll-disadvantage = 不利
roll-critical = クリティカル！
roll-percentile = 🎲 { $dice } { $skill }（目標値 { $target }）：{ $level }。
roll-again = { $first }から振り直し。
roll-pushed = { $first }からプッシュ。
roll-luck = 幸運を{ $points }消費。
sheet-d20 = レベル{ $level }、AC { $armour }、ダメージ { $damage }

## Fights. $passes is yes or no.

line-foe = 敵：{ $name }。{ $about }
line-initiative = 行動順：{ $order }
status-foe = { $name }：{ $state }
approach-attack = { $name }を攻撃する
approach-demand = { $name }に降伏を迫る
approach-use = { $item }を使う
approach-flee = 逃げる
result-hit = { $seat }の攻撃が{ $about }に命中。
result-missed = { $seat }の攻撃は{ $about }に当たらない。
result-stunned = { $seat }・朦朧としていて動けない。
outcome-hit = { $seat }の一撃が{ $about }に当たった。
outcome-missed = { $seat }の攻撃は{ $about }に当たらなかった。
outcome-stunned = { $seat }は朦朧として動けなかった。
outcome-shaken = { $seat }は恐怖に襲われた。
tested-attack = { $passes ->
    [yes] { $who }の攻撃が{ $about }に命中。
   *[no] { $who }の攻撃は{ $about }に当たらない。
}
tested-sanity = { $passes ->
    [yes] { $who }は気を確かに保った。
   *[no] { $who }の心が揺らぐ。
}
tested-death = { $passes ->
    [yes] { $who }は命をつないでいる。
   *[no] { $who }の息が弱まっていく。
}
tested-nerve = { $who }はひるんだ。
tested-poison = { $who }に毒が回る。
change-lost = { $seat }の「{ $item }」がなくなった。
change-shaken = { $seat }は正気度を{ $by }失った（残り{ $now }）。
change-mad = { $seat }は正気を失った。
change-saved = セーヴ成功{ $made }、失敗{ $failed }。
change-afflicted = { $who }は{ $condition }状態になった。
change-cured = { $who }の{ $condition }状態が治った。
change-appeared = { $name }が襲いかかってくる。
change-struck = { $by }ダメージ。
change-foe-is = { $name }は{ $health }。
change-defeated = { $name }は倒れた。
change-fled = { $name }は逃げ出した。
change-surrendered = { $name }は降伏した。
change-eluded = 一行は{ $name }から逃げ切った。
change-appeased = { $name }は一行を見逃した。
health-unhurt = 無傷
health-hurt = 軽傷
health-bloodied = 重傷
health-failing = 倒れる寸前
condition-shaken = 動揺
condition-poisoned = 毒
condition-stunned = 朦朧
condition-inspired = 奮起
condition-gone = ロスト

## Choosing rules, and what they refuse.

option-rules = あらすじから作る物語のルール
option-boost = 判定に失敗したらどうするか
option-boost-luck = 幸運を使う
option-boost-push = プッシュする
boost-no-luck = ルール { $rules } では幸運を使えません。
boost-no-push = ルール { $rules } にプッシュはありません。
boost-out-of-luck = 幸運が残っていません。
seat-gone = { $seat }はもう物語に戻れません。
rules-without-premise = ルールとレベルを選べるのは、あらすじから作る新しい物語だけです。キャンペーンや続きの物語にはすでにルールがあります。
chronicle-other-rules = この一行のルールは { $rules } です。同じルールのキャンペーンを選んでください。
correction-stat-unknown = このルールに「{ $name }」はありません。使えるもの：{ $known }。
correction-stat-range = { $name } は{ $min }から{ $max }までです。
campaign-rules-unknown = { $where }：「{ $name }」というルールはありません。次から選んでください：{ $suggestion }。
campaign-too-many-foes = { $where }：1シーンの敵は{ $name }体までです。減らしてください。
campaign-out-of-range = { $where }：このルールでは「{ $name }」は { $suggestion } の範囲です。
campaign-no-sanity = { $where }：ルール { $name } に正気度はありません。削除するか、cthulhu6 か cthulhu7 を使ってください。
campaign-formula = { $where }：「{ $name }」はダイスの式ではありません。{ $suggestion } のように書いてください。
tested-pursuit = { $who }が追いついてきた。
result-unopposed = { $seat }・相手はもう戦っていない。
outcome-unopposed = { $seat }が打ちかかる相手はもういなかった。
