### Weapons, spells and abilities in use, under any rules.

result-using = { $seat } · { $using }.
result-using-trying = { $seat } · { $challenge } · { $using }.
outcome-using = { PARTICLE($seat, "은", "는") } { PARTICLE($using, "을", "를") } 쓴다.
turn-given-back = 그건 할 수 없습니다. { $why } 차례는 아직 남아 있습니다.
reason-rules = 규칙상 할 수 없다.
cannot-spent = { $seat }의 { PARTICLE($about, "이", "가") } 부족하다.
cannot-unknown = { $seat }에게는 { PARTICLE($about, "이", "가") } 없다.
cannot-no-target = { $about }에는 대상이 필요하다.

## What was done to whom. $passes is yes or no.

tested-strike = { $passes ->
    [yes] { $who } · { $using } · { $about }에게 명중.
   *[no] { $who } · { $using } · { $about }에게 빗나감.
}
tested-blow = { $passes ->
    [yes] { $who } · { $using } · { $about }에게 명중.
   *[no] { $who } · { $using } · { $about }에게 빗나감.
}
tested-effect = { $who } · { $using } → { $about }.
tested-uses = { $who } · { $using }.
tested-save = { $passes ->
    [yes] { PARTICLE($who, "은", "는") } { $using }에 저항했다.
   *[no] { PARTICLE($who, "은", "는") } { $using }에 저항하지 못했다.
}
change-thrown = 🎲 { $sum } = { $total }.
change-used = { $seat }의 { $what }: { $now }/{ $max } 남음.
change-regained = { $seat } 회복: { $what }.
change-warded = { $seat }의 임시 HP { $now }.
change-absorbed = { $seat }의 임시 HP { $by } 감소({ $now } 남음).
change-began = { $who }에게 { $what } 효과가 걸렸다.
change-wore-off = { $who }의 { $what } 효과가 끝났다.
change-closes = { PARTICLE($who, "이", "가") } { $other }에게 접근했다.
change-order-on = { PARTICLE($seat, "은", "는") } 도움이 될 때마다 { PARTICLE($what, "을", "를") } 쓴다.
change-order-off = { PARTICLE($seat, "은", "는") } 지시 없이는 { PARTICLE($what, "을", "를") } 쓰지 않는다.
remark-ready = { PARTICLE($who, "은", "는") } 이번 라운드에 { PARTICLE($about, "을", "를") } 쓸 준비를 한다.
roll-cancelled = 유리와 불리가 상쇄
roll-critical-hit = 치명타!
resource-slot = { $size }레벨 주문 슬롯
resource-pact-slot = { $size }레벨 계약 슬롯
resource-hit-dice = 히트 다이스({ $size })
money-silver = { $amount } sp
money-copper = { $amount } cp

## The conditions of the 5e rules.

condition-blinded = 실명
condition-charmed = 매혹
condition-deafened = 청각 상실
condition-exhausted = 탈진
condition-frightened = 공포
condition-grappled = 붙잡힘
condition-hidden = 은신
condition-incapacitated = 행동 불능
condition-invisible = 투명
condition-paralyzed = 마비
condition-petrified = 석화
condition-prone = 넘어짐
condition-restrained = 구속
condition-unconscious = 의식 불명
change-used-one = { PARTICLE($seat, "은", "는") } { $item } 하나를 썼다.
