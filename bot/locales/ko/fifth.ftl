### The 5e rules in play. $passes is yes or no.

tested-concentration = { $passes ->
    [yes] { PARTICLE($who, "은", "는") } { $using }에 대한 집중을 유지했다.
   *[no] { PARTICLE($who, "은", "는") } { $using }에 대한 집중을 잃었다.
}
tested-shakes-off = { $passes ->
    [yes] { PARTICLE($who, "은", "는") } { PARTICLE($using, "을", "를") } 떨쳐 냈다.
   *[no] { PARTICLE($who, "은", "는") } { PARTICLE($using, "을", "를") } 떨쳐 내지 못했다.
}
tested-tries = { $passes ->
    [yes] { $who } · { $using } · 성공.
   *[no] { $who } · { $using } · 실패.
}
change-raised = { PARTICLE($name, "이", "가") } 되살아났다.
remark-halved = 절반.
remark-resists = { PARTICLE($who, "은", "는") } { $about } 피해에 저항한다.
remark-immune = { $who }에게 { $about } 피해는 통하지 않는다.
remark-weak-to = { PARTICLE($who, "은", "는") } { $about } 피해에 취약하다.
remark-unaffected = { $who }에게는 통하지 않는다.
remark-evades = { PARTICLE($who, "은", "는") } 완전히 피했다.
remark-helpless = { PARTICLE($who, "은", "는") } { $about } 상태라서 주사위와 상관없이 내성에 실패한다.
remark-legendary = { PARTICLE($who, "은", "는") } 전설적 저항을 썼다.
remark-endures = { $about }({ $amount } / 목표 { $against }) 덕에 { PARTICLE($who, "은", "는") } 쓰러지지 않는다.
remark-succumbs = { $about } 실패({ $amount } / 목표 { $against }).
remark-stable = { $who }의 상태가 안정되었다.
remark-countered = { PARTICLE($about, "이", "가") } 무효화되었다.
remark-not-countered = { PARTICLE($about, "을", "를") } 막지 못했다.
remark-image = 노린 것은 { $who }의 허상이었다.
remark-charmed = { PARTICLE($who, "은", "는") } 매혹되어 { PARTICLE($about, "을", "를") } 해치려 하지 않는다.
remark-advances = { PARTICLE($who, "이", "가") } 거리를 좁힌다.
remark-dashes = { PARTICLE($who, "은", "는") } 차례를 써서 { $about }에게 달려간다.
remark-breaks-off = { PARTICLE($who, "이", "가") } 교전에서 벗어난다.
remark-far = { PARTICLE($who, "이", "가") } 멀리 물러난다.
remark-opportunity = 물러나는 { $about }에게 { PARTICLE($who, "이", "가") } 기회 공격을 한다.
remark-recharged = { $who }의 { $about } 재충전.
remark-shape = { $who }의 모습이 변한다: { $about }.
remark-rested-lately = { PARTICLE($who, "은", "는") } 하루 안에 긴 휴식을 했으므로 짧은 휴식으로 친다.
remark-level = { PARTICLE($who, "이", "가") } { $amount }레벨이 되었다(최대 HP { $against }).
remark-feature = 새 특성: { $about }.
remark-choices = { PARTICLE($who, "은", "는") } /levelup으로 고를 것이 있다.
remark-chose = { $who }의 선택: { $about }.
remark-gave-up = { PARTICLE($who, "은", "는") } { PARTICLE($about, "을", "를") } 내려놓았다.

## Why something cannot be used.

cannot-no-action = { $about }에는 행동이 필요한데, { PARTICLE($seat, "은", "는") } 이미 썼다.
cannot-no-bonus = { $about }에는 추가 행동이 필요한데, { PARTICLE($seat, "은", "는") } 이미 썼다.
cannot-second-spell = 추가 행동으로 주문을 쓰는 차례에는 소마법만 더 쓸 수 있어서 { PARTICLE($about, "은", "는") } 쓸 수 없다.
cannot-too-slow = { PARTICLE($about, "은", "는") } 전투 중에 쓰기엔 너무 오래 걸린다.
cannot-too-far = 이번 차례에는 { $about }에게 닿지 않는다.
cannot-no-move = { $about }에는 이동이 필요한데, { PARTICLE($seat, "은", "는") } 지금 움직일 수 없다.
cannot-rage-first = { PARTICLE($about, "은", "는") } 격노 중에만 쓸 수 있다.
cannot-no-casting = { $about } 중에는 { PARTICLE($seat, "이", "가") } 주문을 쓸 수 없다.
cannot-no-need = 지금 { PARTICLE($about, "을", "를") } 써도 효과가 없다.
cannot-attack-first = { PARTICLE($about, "은", "는") } 같은 차례의 공격 뒤에만 쓸 수 있다.
cannot-shape = { PARTICLE($seat, "은", "는") } 도전 지수 { $about } 이하의 야수를 골라야 한다. 헤엄치는 것은 4레벨, 나는 것은 8레벨부터다.
cannot-no-choices = { $seat }에게 지금 고를 것이 없습니다.
cannot-not-a-choice = “{ $about }”은(는) { $seat }의 선택지에 없습니다. /levelup만 입력하면 목록이 나옵니다.
cannot-swapped = { PARTICLE($seat, "은", "는") } 레벨마다 주문을 하나만 바꿀 수 있고, 이미 바꿨습니다.

## What the rules have against a character.

objection-scores-missing = 다음 능력치가 없어서 10으로 칩니다: { $names }.
objection-no-class = 클래스가 없어서 클래스 특성이 없습니다.
objection-class = “{ $name }” 클래스는 규칙에 없어서 히트 다이스는 d8이고 특성과 슬롯은 없습니다.
objection-levels = 레벨은 { $level }인데 클래스의 합은 { $total }입니다.
objection-scores = 능력치의 합이 { $given }입니다. { $max } 초과는 거의 나오지 않습니다.
objection-hit-points = HP가 { $given }인데, 최고의 눈이 나와도 { $max }입니다.
objection-armour = AC가 { $given }인데, 장비로는 최대 { $max }입니다.
objection-total = { $name } 보너스가 { $given }인데, 규칙상 최대 { $max }입니다.
objection-skills = 숙련 기능이 { $given }개인데, 규칙상 최대 { $max }개입니다.
objection-expertise = 통달이 { $given }개인데, 클래스가 주는 것은 { $max }개입니다.
objection-resource = “{ $name }” 값이 { $given }인데, 클래스가 주는 것은 { $max }입니다.
objection-spell-level = { PARTICLE($name, "은", "는") } { $given }레벨 주문인데, 슬롯은 { $max }레벨까지입니다.
objection-spell-list = 다음 주문은 클래스 주문 목록에 없습니다: { $names }.
objection-cantrips = 소마법이 { $given }개인데, 규칙상 최대 { $max }개입니다.
objection-spells = 주문이 { $given }개인데, 규칙상 최대 { $max }개입니다.
objection-feature = { PARTICLE($name, "은", "는") } 이 클래스, 레벨, 종족으로는 얻을 수 없습니다.
objection-dice = { PARTICLE($name, "은", "는") } 한 번에 약 { $given }입니다. 이 레벨에서 { $max } 초과는 지나칩니다.
## Faults in a campaign.

campaign-only-5e = { $where }: “{ $name }”은(는) 5e 규칙에만 있습니다. 지우거나 “rules: 5e”로 바꾸세요.
campaign-ignored-here = { $where }: 이 규칙은 “{ $name }”을(를) 쓰지 않습니다. 능력은 “abilities”에 적거나 “rules: 5e”로 바꾸세요.
campaign-objection = { $where }: { $name }: { $suggestion }
campaign-spell-unlisted = { $where }: “{ $name }” 주문은 표에 없어서 심판이 판정합니다.{ $suggestion ->
    [none] {""}
   *[given] {" "}“{ $suggestion }” 말씀인가요?
}
## The party's level.

option-level = 파티의 레벨(5e나 d20 규칙으로 줄거리에서 시작할 때)
level-without-levels = 레벨은 5e와 d20 규칙에만 있습니다. 둘 중 하나를 함께 고르세요.
preview-milestone = 파티 전원이 성장
## A turn that is lost, or spoilt.

result-helpless = { PARTICLE($seat, "은", "는") } { $condition } 상태라 행동하지 못한다.
remark-surprised = { PARTICLE($who, "은", "는") } 기습을 당했다.
remark-pushed = { PARTICLE($who, "이", "가") } 멀리 밀려난다.
tries-to-join-in = 싸움에 가세한다
preview-money = 각자 { $value } 받음
remark-outside = { PARTICLE($who, "은", "는") } 범위 밖에 있다.
