### The Call of Cthulhu rules.

## What the rules would not allow on a sheet.

cthulhu-out-of-range = { $name } 값이 { $value }인데, 범위는 { $min }~{ $max }입니다.
cthulhu-stats-missing = 시트에 { $names } 값이 없습니다. 각각 { $value }인 것으로 봅니다.
cthulhu-too-sane = 이성이 { $value }인데, 상한은 { $max }(99−크툴루 신화)입니다.
cthulhu-no-sanity-left = 이성이 0이라 이 탐사자는 이야기에 참여할 수 없습니다.
cthulhu-overfull = { $name } 값이 { $value }인데, 최대치는 { $max }입니다.
cthulhu-hit-points = 최대 체력이 { $value }인데, 건강과 크기로 계산하면 { $due }입니다.
cthulhu-magic-points = 최대 마력이 { $value }인데, 정신력으로 계산하면 { $due }입니다.
cthulhu-damage-bonus = 피해 보너스가 { $value }인데, 근력과 크기로 계산한 값({ $due })을 씁니다.
cthulhu-skill-points = 기능에 모두 { $value }점이 배분되어, 새 탐사자가 받는 { $due }점의 두 배를 넘습니다.
cthulhu-too-strong = { $name }의 최댓값이 { $value }인데, 상한은 { $max }입니다.
cthulhu-attack-without-skill = { $name }에는 기능이 지정되어 있지 않고, 규칙에 있는 무기도 아닙니다. 맨손 기능으로 굴립니다.
cthulhu-not-dice = { $name }의 “{ $value }” 부분은 굴릴 수 없습니다. 1d6+1처럼 써 주세요.

## Fights. $passes is yes or no.

cannot-unarmed = { PARTICLE($seat, "은", "는") } { PARTICLE($about, "을", "를") } 지니고 있지 않다.
cannot-attack-twice = { PARTICLE($seat, "은", "는") } 이번 라운드에 이미 공격했다.
cannot-too-big = { PARTICLE($about, "은", "는") } 너무 커서 { PARTICLE($seat, "이", "가") } 붙잡을 수 없다.
tested-swing = { $who } · { $using } · { PARTICLE($about, "을", "를") } 노린다.
tested-dodge = { $passes ->
    [yes] { PARTICLE($who, "은", "는") } { $about }의 공격을 피했다.
   *[no] { PARTICLE($who, "은", "는") } { $about }의 공격을 피하지 못한다.
}
tested-major-wound = { $passes ->
    [yes] { PARTICLE($who, "은", "는") } 중상을 입고도 의식을 지켰다.
   *[no] { PARTICLE($who, "은", "는") } 중상의 충격으로 잠시 정신을 잃었다.
}
remark-extreme = 최대 피해!
remark-impales = 관통!
remark-martial-arts = 무술로 타격 주사위가 두 배.
remark-soaked = 장갑이 피해를 { $amount }점 막았다.
remark-unhurt = { PARTICLE($who, "은", "는") } 다치지 않았다.
remark-held = { PARTICLE($who, "이", "가") } { PARTICLE($about, "을", "를") } 제압했다.

## Madness.

tested-understanding = { $passes ->
    [yes] { PARTICLE($who, "은", "는") } 이해해 버렸고, 일시적 광기에 빠졌다.
   *[no] { PARTICLE($who, "은", "는") } 이해하기를 거부하고 제정신을 지켰다.
}
tested-a-fifth-6 = { PARTICLE($who, "은", "는") } 한 시간 안에 이성을 너무 많이 잃어 장기적 광기에 빠졌다.
tested-a-fifth-7 = { PARTICLE($who, "은", "는") } 하루 만에 이성을 너무 많이 잃어 장기적 광기에 빠졌다.
tested-bout = { $who } · 광기의 발작 · { $using }.
remark-mad-for-hours = { $amount }시간 동안 이성을 잃을 때마다 발작이 일어난다.
remark-bout-lasts = { $amount }분(전투 중에는 같은 수의 라운드) 동안 이어진다.
remark-blind-panic = { PARTICLE($who, "은", "는") } 달아날 생각밖에 하지 못한다.
remark-cold-stupor = { PARTICLE($who, "은", "는") } 허공만 바라보고, 이름을 불러도 좀처럼 알아듣지 못한다.
remark-wild-fury = { PARTICLE($who, "은", "는") } 손에 닿는 것을 부수고 싶어 견딜 수 없다.
remark-deep-suspicion = { PARTICLE($who, "은", "는") } 모두가 처음부터 알고 있었다고 믿는다.
remark-lost-memory = { PARTICLE($who, "은", "는") } 여기에 온 일도, 그 이유도 기억하지 못한다.
remark-false-visions = { $who }에게는 모든 그림자와 얼굴에서 그것이 보인다.
remark-helpless-laughter = { PARTICLE($who, "은", "는") } 웃다가 흐느끼고, 어느 쪽도 멈추지 못한다.
remark-private-ritual = { PARTICLE($who, "은", "는") } 물건을 차례로 세고 만지지 않으면 그것이 돌아올 것만 같다.
remark-mythos = { $who }의 크툴루 신화는 { $amount }, 최대 이성은 { $about }.

## Growth.

tested-growth = { $who } · 성장 판정.
tested-relief = { PARTICLE($who, "은", "는") } 살아 돌아왔다.
remark-growth-roll = { $about } 🎲 [{ $amount }]
remark-growth-none = 변화 없음({ $amount }).
remark-growth-gain = { $amount } 성장({ $about }).
remark-mastery = 기능을 통달한 자신감이 마음을 다잡아 준다.
## Notes on a roll.

roll-bonus-dice = 보너스 주사위로 { $total } 적용.
roll-penalty-dice = 페널티 주사위로 { $total } 적용.
roll-hard = 어려움 판정이라 기능치의 절반입니다.
roll-needs-2 = 이기려면 어려운 성공(기능의 1/2)이 필요하다.
roll-needs-3 = 이기려면 극단적 성공(기능의 1/5)이 필요하다.
roll-needs-4 = 이기려면 1이 나와야 한다.
roll-needs-5 = 상대의 굴림은 이길 수 없다.
sheet-derived = 최대 이성 { $sanity } · 피해 보너스 { $bonus }{ $build ->
    [none] {""}
   *[given] {" "}· 체구 { $build }
}
remark-sanity-at-stake = 손실: { $about }.
