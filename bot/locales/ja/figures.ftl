## Commands.

cli-character = 自分のキャラクターを保存し、どの卓にも持ち込めるようにします。
cli-lookup = 第5版の呪文やモンスターの数値を表示します。
cli-lookup-json = JSON の配列で出力します。不明な名前は null になります。
cli-lookup-language = 表示する言語。名前はどの言語でも通じます。
command-lookup = 第5版の呪文やクリーチャーの数値を表示する
option-lookup-name = 呪文またはクリーチャーの名前

## Lookups. $kind is spell, monster or any.

lookup-unknown = 「{ $name }」という{ $kind ->
    [spell] 呪文
    [monster] モンスター
   *[any] 呪文やクリーチャー
}は見つかりません。収録しているのは SRD 5.1 のものだけです。
lookup-misspelt = 「{ $name }」という{ $kind ->
    [spell] 呪文
    [monster] モンスター
   *[any] 呪文やクリーチャー
}は見つかりません。最も近い名前は「{ $closest }」です。
lookup-srd = Wizards of the Coast LLC の SRD 5.1（CC BY 4.0）をもとにしています。
lookup-title = { $name }（{ $english }）
lookup-classes = クラス：{ $what }
lookup-creature = { $size }の{ $type } · 脅威度{ $challenge } · AC { $armour } · HP { $hit_points }
lookup-size-tiny = 超小型
lookup-size-small = 小型
lookup-size-medium = 中型
lookup-size-large = 大型
lookup-size-huge = 超大型
lookup-size-gargantuan = 巨大
lookup-saves = セーヴ：{ $what }
lookup-skills = 技能：{ $what }
lookup-resists = 抵抗：{ $what }
lookup-immune = 完全耐性：{ $what }
lookup-vulnerable = 脆弱性：{ $what }
lookup-traits = 特徴：{ $what }
lookup-regenerates = 毎ターンHP { $count }回復
lookup-sneak-attack = 1ターンに1回、追加ダメージ { $amount }
lookup-multiattack = 複数回攻撃：{ $what }
lookup-action = { $name }：{ $figures }
lookup-casts = 呪文（難易度{ $dc }、攻撃{ $bonus }）：{ $what }

## A power's time and aim.

power-cantrip = 初級呪文
power-level = { $level }レベル
power-ritual = 儀式
power-takes = 所要{ $time }
power-hours = { $count }時間
power-days = { $count }日
power-time-action = アクション
power-time-bonus = ボーナス・アクション
power-time-reaction = リアクション
power-time-free = アクション不要
power-time-rider = 命中時に追加
power-time-passive = 常時
power-trigger-hit = 攻撃が命中した時のリアクション
power-trigger-harmed = ダメージを受けた時のリアクション
power-trigger-spell = 呪文へのリアクション
power-range-self = 自身
power-range-engaged = 接敵
power-range-near = 近距離
power-range-far = 遠距離
power-area = 範囲
power-area-of = 範囲、{ $count }体まで
power-targets = { $count }体まで
power-shots = { $count }回
power-attack-melee = 近接攻撃
power-attack-ranged = 遠隔攻撃
power-skill = 〈{ $skill }〉
power-pool = HPの低い順に合計{ $amount }まで
power-below = HP { $count }以下のみ
power-only = 対象：{ $what }
power-never = 対象外：{ $what }
power-never-immune = { $condition }にならない者

## A power's effects.

power-save = { $of }セーヴ
power-check = { $of }判定
power-dc = 難易度{ $dc }の{ $save }
power-half = { $save }で半減
power-half-on-miss = 外れても半分
power-each-turn = 毎ターン { $damage }
power-heal = { $amount }回復
power-heal-all = 全回復
power-temporary = 一時的HP { $amount }
power-condition = { $what }
power-cures = 解除：{ $what }
power-also-kill = 即死
power-also-revive = 蘇生
power-also-stabilise = 容態安定
power-also-drain = ダメージの半分を回復
power-also-escape = 安全に離脱
power-also-dispel = 呪文を終了させる
power-advantage = 有利：{ $what }
power-disadvantage = 不利：{ $what }
power-resists = 抵抗：{ $what }
power-immune = 完全耐性：{ $what }
power-once = 1回限り
power-adds-base-armour = AC { $amount }+敏捷力
power-adds-least-armour = AC 最低{ $amount }
power-adds-images = 分身{ $amount }体
power-adds-thorns = 近接攻撃を当てた者に { $amount }
power-adds-shillelagh = クラブかスタッフが1d8になり、呪文発動能力値を使う
power-then = さらに{ $effect }

## How long a power lasts, how it grows and what it costs.

power-concentration = 精神集中
power-lasts = 持続{ $time }
power-lasts-turn = 次の自分のターンまで
power-lasts-next-turn = 次の自分のターン終了まで
power-ends-on-save = 毎ターンのセーヴで終了
power-ends-on-harm = ダメージで終了
power-ends-on-attack = 攻撃か呪文の発動で終了
power-again = { $time }で再使用
power-upcast = スロットが{ $every }レベル上がるごとに{ $more }
power-tiers = 5・11・17レベルで{ $more }
power-more-damage = ダメージ+{ $amount }
power-more-heal = HP+{ $amount }
power-more-temporary = 一時的HP+{ $amount }
power-more-pool = 合計+{ $amount }
power-more-targets = 対象+{ $amount }
power-more-shots = 回数+{ $amount }
power-cost = { $resource }を{ $amount }消費
power-uses-turn = 1ターンに{ $uses }回
power-uses-short-rest = 小休憩ごとに{ $uses }回
power-uses-long-rest = 大休憩ごとに{ $uses }回
power-uses-session = 1セッションに{ $uses }回
power-uses-never = { $uses }回限り
power-recharge = 再チャージ{ $faces }

## The words in amounts, and the names of rolls and of creatures' types.

power-variable-mod = 修正値
power-variable-level = レベル
power-variable-proficiency = 習熟ボーナス
power-variable-scale = 成長値
power-variable-db = DB
power-variable-str = 筋力
power-variable-dex = 敏捷力
power-variable-con = 耐久力
power-variable-int = 知力
power-variable-wis = 判断力
power-variable-cha = 魅力
power-term-attack = 攻撃ロール
power-term-melee = 近接攻撃
power-term-ranged = 遠隔攻撃
power-term-weapon = 武器攻撃
power-term-attacked = 対象への攻撃
power-term-save = セーヴ
power-term-check = 能力値判定
power-term-initiative = イニシアチブ
power-term-armour = AC
power-term-damage = 武器ダメージ
power-term-marked = 対象への武器ダメージ
power-term-attacks = 攻撃回数
power-term-hit-points = 最大HP
power-term-nonmagical = 魔法でない武器
power-term-aberration = 異形
power-term-beast = 野獣
power-term-celestial = セレスチャル
power-term-construct = 人造
power-term-dragon = ドラゴン
power-term-elemental = エレメンタル
power-term-fey = フェイ
power-term-fiend = フィーンド
power-term-giant = 巨人
power-term-humanoid = 人型生物
power-term-monstrosity = 怪物
power-term-ooze = 粘体
power-term-plant = 植物
power-term-swarm = 群れ
power-term-undead = アンデッド
