### A character's sheet.

sheet-hit-points = HP { $now }/{ $max }
sheet-temporary = 임시 HP +{ $now }
sheet-armour = AC { $armour }
sheet-level = { $level }레벨
sheet-skills = 기능: { $list }
sheet-attacks = 공격: { $list }
sheet-resources = 남은 것: { $list }
sheet-spells = { $level ->
    [0] 소마법: { $names }
   *[other] { $level }레벨 주문: { $names }
}
sheet-features = 능력: { $list }
sheet-orders = 상시 지시: { $list }
sheet-carries = 소지품: { $list }
sheet-choices = /levelup으로 고를 것: { $list }
sheet-self = 스스로를 이렇게 본다: { $text }
sheet-plan = 계획: { $text }
score-strength = 근력
score-dexterity = 민첩
score-constitution = 건강
score-intelligence = 지능
score-wisdom = 지혜
score-charisma = 매력
choice-score = 능력치({ $count }점)
choice-subclass = 서브클래스
choice-feature = 클래스 선택지({ $count })
choice-expertise = 통달({ $count })
choice-cantrip = 소마법({ $count })
choice-spell = 주문({ $count })
range-engaged = { PARTICLE($names, "과", "와") } 교전 중
range-far = 원거리
player-powers = 도움이 될 때 이름을 대고 쓴다. 횟수가 정해진 것은 중요한 때를 위해 아낀다. 전투에서는 먼저 나열된 행동일수록 효과적이다.
## Changing a sheet.

remark-set = { $who }의 { $about }: { $amount }.
adjustment-host-only = 자기 값은 낮출 수 있지만, 올리는 것은 호스트만 할 수 있습니다(/host correct).
adjustment-same = { $name } 값은 { $now } 그대로입니다.
correction-no-spells = 주문 목록은 5e 규칙에만 있습니다.
correction-one-at-a-time = 주문과 값은 하나씩 수정하세요.
option-spell = 목록에 넣거나 뺄 주문
command-levelup = 레벨에 따른 선택을 하거나 주문을 바꾼다
option-choice = 예: “민첩성 +2”, “안개 걸음”. 비워 두면 고를 수 있는 것을 보여 줍니다
option-instead-of = 대신 내려놓을 주문
levelup-how = /levelup에 이름을 적어 고릅니다. 능력치는 1 오르며, “민첩성 +2”처럼 적어도 됩니다. 쉼표로 여러 개를 고를 수 있습니다.
levelup-nothing = 더 고를 것이 없습니다.
levelup-in-a-fight = 전투가 끝난 뒤에 하세요.

## What /help adds at a table, by its rules.

help-light = {"**"}이 테이블의 규칙**은 `light`: 2D6＋능력치로 6, 8, 10을 노립니다. `/roll`에 능력치 이름을 적으면 시트의 값으로 굴리고, `/act if_it_fails`로 행운 1점을 씁니다.
help-d20 = {"**"}이 테이블의 규칙**은 `d20`: D20＋기능으로 10, 13, 16을 노립니다. `/roll 은밀행동`은 시트의 값으로 굴립니다. HP가 0이면 죽음 내성 굴림을 합니다.
help-5e = {"**"}이 테이블의 규칙**은 5판입니다. 무기, 주문, 특성의 이름을 말하면 슬롯, 내성, 피해는 자동으로 처리됩니다. 한 차례에 행동과 추가 행동이 하나씩입니다. “언제나 방패 주문을 쓴다”고 하면 상시 지시가 됩니다. `/roll 은밀행동 유리`는 시트의 값으로 굴리고, `/lookup`은 주문을 보여 주며, `/levelup`으로 새 레벨의 선택을 합니다.
help-cthulhu6 = {"**"}이 테이블의 규칙**은 크툴루의 부름 6판: 1D100으로 기능치 이하가 나오면 성공입니다. 행동에 기능이나 무기 이름을 적으면 그것을 씁니다. 이성 판정은 수호자가 요구합니다. `/roll 관찰력`은 시트의 값으로 굴리고, `:SAN-2`로 값을 줄입니다.
help-cthulhu7 = {"**"}이 테이블의 규칙**은 크툴루의 부름 7판: 1D100으로 기능치 이하, 어려우면 그 절반 이하가 나오면 성공입니다. `/act if_it_fails`로 행운을 쓰거나 강행합니다. 이성 판정은 수호자가 요구합니다. `/roll 관찰력`은 시트의 값으로 굴리고, `:SAN-2`로 값을 줄입니다.
sheet-bonuses = 숙련 보너스 +{ $proficiency } · 우선권 { $initiative }
sheet-saves = 내성: { $list }
sheet-casting = 주문 내성 DC { $dc } · 주문 공격 { $bonus }
sheet-now = 상태: { $list }
sheet-concentrating = { $name }에 집중 중
player-health = 체력: { $list }.
range-near = 근거리
fight-down = 쓰러짐
