## Commands.

cli-character = 내 캐릭터를 보관해 어느 테이블에든 데려갑니다.
cli-lookup = 5판 주문이나 몬스터의 수치를 보여 줍니다.
cli-lookup-json = JSON 배열로 출력합니다. 모르는 이름은 null입니다.
cli-lookup-language = 표시할 언어. 이름은 어느 언어로 써도 됩니다.
command-lookup = 5판 주문이나 크리처의 수치 보기
option-lookup-name = 주문 또는 크리처의 이름

## Lookups. $kind is spell, monster or any.

lookup-unknown = “{ $name }”에 해당하는 { $kind ->
    [spell] 주문이
    [monster] 몬스터가
   *[any] 주문이나 크리처가
} 없습니다. SRD 5.1에 있는 것만 들어 있습니다.
lookup-misspelt = “{ $name }”에 해당하는 { $kind ->
    [spell] 주문이
    [monster] 몬스터가
   *[any] 주문이나 크리처가
} 없습니다. 가장 비슷한 이름은 “{ $closest }”입니다.
lookup-srd = Wizards of the Coast LLC의 SRD 5.1(CC BY 4.0)을 바탕으로 했습니다.
lookup-title = { $name } ({ $english })
lookup-classes = 클래스: { $what }
lookup-creature = { $size } { $type } · 도전 지수 { $challenge } · 방어도 { $armour } · HP { $hit_points }
lookup-size-tiny = 초소형
lookup-size-small = 소형
lookup-size-medium = 중형
lookup-size-large = 대형
lookup-size-huge = 거대형
lookup-size-gargantuan = 초대형
lookup-saves = 내성: { $what }
lookup-skills = 기술: { $what }
lookup-resists = 저항: { $what }
lookup-immune = 면역: { $what }
lookup-vulnerable = 취약: { $what }
lookup-traits = 특성: { $what }
lookup-regenerates = 턴마다 HP { $count } 회복
lookup-sneak-attack = 턴에 한 번 추가 피해 { $amount }
lookup-multiattack = 다중공격: { $what }
lookup-action = { $name }: { $figures }
lookup-casts = 주문 (DC { $dc }, 명중 { $bonus }): { $what }

## A power's time and aim.

power-cantrip = 소마법
power-level = { $level }레벨
power-ritual = 의식
power-takes = { $time } 소요
power-hours = { $count }시간
power-days = { $count }일
power-time-action = 행동
power-time-bonus = 추가 행동
power-time-reaction = 반응행동
power-time-free = 행동 불필요
power-time-rider = 명중 시 추가
power-time-passive = 상시
power-trigger-hit = 공격에 맞을 때 반응행동
power-trigger-harmed = 피해를 받을 때 반응행동
power-trigger-spell = 주문에 대한 반응행동
power-range-self = 자신
power-range-engaged = 인접
power-range-near = 근거리
power-range-far = 원거리
power-area = 범위
power-area-of = 범위, 최대 { $count }명
power-targets = 최대 { $count }명
power-shots = { $count }회
power-attack-melee = 근접 공격
power-attack-ranged = 원거리 공격
power-skill = 〈{ $skill }〉
power-pool = HP가 낮은 순으로 합계 { $amount }까지
power-below = HP { $count } 이하만
power-only = 대상: { $what }
power-never = 제외: { $what }
power-never-immune = { $condition } 면역인 대상

## A power's effects.

power-save = { $of } 내성
power-check = { $of } 판정
power-dc = DC { $dc } { $save }
power-half = { $save } 성공 시 절반
power-half-on-miss = 빗나가도 절반
power-each-turn = 턴마다 { $damage }
power-heal = { $amount } 회복
power-heal-all = 완전 회복
power-temporary = 임시 HP { $amount }
power-condition = { $what }
power-cures = 해제: { $what }
power-also-kill = 즉사
power-also-revive = 소생
power-also-stabilise = 안정화
power-also-drain = 피해의 절반만큼 회복
power-also-escape = 안전하게 이탈
power-also-dispel = 주문을 끝냄
power-advantage = 유리함: { $what }
power-disadvantage = 불리함: { $what }
power-resists = 저항: { $what }
power-immune = 면역: { $what }
power-once = 한 번만
power-adds-base-armour = 방어도 { $amount }+민첩
power-adds-least-armour = 방어도 최소 { $amount }
power-adds-images = 분신 { $amount }개
power-adds-thorns = 근접 공격을 맞힌 자에게 { $amount }
power-adds-shillelagh = 곤봉이나 육척봉이 1d8이 되고 주문 시전 능력치를 사용
power-then = 이어서 { $effect }

## How long a power lasts, how it grows and what it costs.

power-concentration = 집중
power-lasts = { $time } 지속
power-lasts-turn = 다음 자기 턴까지
power-lasts-next-turn = 다음 자기 턴이 끝날 때까지
power-ends-on-save = 턴마다 내성 성공 시 종료
power-ends-on-harm = 피해를 받으면 종료
power-ends-on-attack = 공격하거나 주문을 쓰면 종료
power-again = { $time }으로 재사용
power-upcast = 슬롯이 { $every }레벨 오를 때마다 { $more }
power-tiers = 5·11·17레벨에 { $more }
power-more-damage = 피해 +{ $amount }
power-more-heal = HP +{ $amount }
power-more-temporary = 임시 HP +{ $amount }
power-more-pool = 합계 +{ $amount }
power-more-targets = 대상 +{ $amount }
power-more-shots = 횟수 +{ $amount }
power-cost = { $resource } { $amount } 소모
power-uses-turn = 턴마다 { $uses }회
power-uses-short-rest = 짧은 휴식마다 { $uses }회
power-uses-long-rest = 긴 휴식마다 { $uses }회
power-uses-session = 세션마다 { $uses }회
power-uses-never = 총 { $uses }회
power-recharge = 재충전 { $faces }

## The words in amounts, and the names of rolls and of creatures' types.

power-variable-mod = 수정치
power-variable-level = 레벨
power-variable-proficiency = 숙련 보너스
power-variable-scale = 성장치
power-variable-db = DB
power-variable-str = 근력
power-variable-dex = 민첩
power-variable-con = 건강
power-variable-int = 지능
power-variable-wis = 지혜
power-variable-cha = 매력
power-term-attack = 명중 굴림
power-term-melee = 근접 공격
power-term-ranged = 원거리 공격
power-term-weapon = 무기 공격
power-term-attacked = 대상을 향한 공격
power-term-save = 내성 굴림
power-term-check = 능력 판정
power-term-initiative = 우선권
power-term-armour = 방어도
power-term-damage = 무기 피해
power-term-marked = 대상에게 주는 무기 피해
power-term-attacks = 공격 횟수
power-term-hit-points = 최대 HP
power-term-nonmagical = 비마법 무기
power-term-aberration = 기괴체
power-term-beast = 야수
power-term-celestial = 천상체
power-term-construct = 구조물
power-term-dragon = 드래곤
power-term-elemental = 원소
power-term-fey = 요정
power-term-fiend = 악마
power-term-giant = 거인
power-term-humanoid = 인간형
power-term-monstrosity = 괴물
power-term-ooze = 점액
power-term-plant = 식물
power-term-swarm = 무리
power-term-undead = 언데드
