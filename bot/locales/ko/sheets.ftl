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
