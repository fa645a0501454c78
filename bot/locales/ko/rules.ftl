## What each rule system rolls.

stat-strength = 근력
stat-strength-save = 근력 내성
stat-dexterity = 민첩성
stat-dexterity-save = 민첩성 내성
stat-constitution = 건강
stat-constitution-save = 건강 내성
stat-intelligence = 지능
stat-intelligence-save = 지능 내성
stat-wisdom = 지혜
stat-wisdom-save = 지혜 내성
stat-charisma = 매력
stat-charisma-save = 매력 내성
stat-athletics = 운동
stat-acrobatics = 곡예
stat-sleight-of-hand = 손속임
stat-stealth = 은밀행동
stat-arcana = 비전학
stat-history = 역사
stat-investigation = 수사
stat-nature = 자연
stat-religion = 종교
stat-animal-handling = 동물 조련
stat-insight = 통찰
stat-medicine = 의학
stat-perception = 감지
stat-survival = 생존
stat-deception = 기만
stat-intimidation = 위협
stat-performance = 공연
stat-persuasion = 설득
stat-fighting = 근접전
stat-climb = 오르기
stat-intimidate = 위협
stat-mechanics = 기계수리
stat-dodge = 회피
stat-locksmith = 열쇠공
stat-drive = 운전
stat-spot-hidden = 관찰력
stat-library-use = 자료조사
stat-listen = 듣기
stat-occult = 오컬트
stat-persuade = 설득
stat-psychology = 심리학
stat-fast-talk = 말재주
stat-first-aid = 응급처치
stat-modifier = 보정
stat-attack = 공격
stat-death-save = 죽음 내성
stat-luck = 행운
stat-sanity = 이성
stat-str = 근력
stat-con = 건강
stat-siz = 크기
stat-dex = 민첩
stat-app = 외모
stat-int = 지능
stat-pow = 정신력
stat-edu = 교육

## Rolls.

roll-hindrance = 방해
roll-advantage = 유리함
roll-disadvantage = 불리함
roll-critical = 치명타!
roll-percentile = 🎲 { $dice } { $skill } (목표 { $target }): { $level }.
roll-again = { $first }에서 다시 굴림.
roll-pushed = { $first }에서 강행.
roll-luck = 행운 { $points } 소모.
sheet-d20 = 레벨 { $level }, 방어도 { $armour }, 피해 { $damage }

## Fights. $passes is yes or no.

line-foe = 적: { $name }. { $about }
line-initiative = 행동 순서: { $order }
status-foe = { $name }: { $state }
approach-attack = { $name } 공격하기
approach-demand = { $name }에게 항복 요구하기
approach-use = { $item } 쓰기
approach-flee = 도망치기
result-hit = { $seat }의 공격이 { $about }에게 명중.
result-missed = { $seat }의 공격이 { $about }에게 빗나감.
result-stunned = { $seat } · 정신이 멍해 움직이지 못한다.
outcome-hit = { $seat }의 일격이 { $about }에게 맞았다.
outcome-missed = { $seat }의 공격은 { $about }에게 맞지 않았다.
outcome-stunned = { PARTICLE($seat, "은", "는") } 정신이 멍해 움직이지 못했다.
outcome-shaken = { PARTICLE($seat, "은", "는") } 공포에 사로잡혔다.
tested-attack = { $passes ->
    [yes] { $who }의 공격이 { $about }에게 명중.
   *[no] { $who }의 공격이 { $about }에게 빗나감.
}
tested-sanity = { $passes ->
    [yes] { PARTICLE($who, "은", "는") } 정신을 다잡았다.
   *[no] { $who }의 마음이 흔들린다.
}
tested-death = { $passes ->
    [yes] { PARTICLE($who, "은", "는") } 목숨을 붙들고 있다.
   *[no] { $who }의 숨이 약해져 간다.
}
tested-nerve = { PARTICLE($who, "은", "는") } 기가 꺾였다.
tested-poison = { $who }에게 독이 퍼진다.
change-lost = { $seat }의 { PARTICLE($item, "이", "가") } 없어졌다.
change-shaken = { $seat }의 이성이 { $by } 줄었다(남은 값 { $now }).
change-mad = { PARTICLE($seat, "은", "는") } 이성을 잃었다.
change-saved = 내성 성공 { $made }, 실패 { $failed }.
change-afflicted = { PARTICLE($who, "은", "는") } { $condition } 상태가 되었다.
change-cured = { $who }의 { $condition } 상태가 풀렸다.
change-appeared = { PARTICLE($name, "이", "가") } 덤벼든다.
change-struck = 피해 { $by }.
change-foe-is = { $name }: { $health }.
change-defeated = { PARTICLE($name, "이", "가") } 쓰러졌다.
change-fled = { PARTICLE($name, "이", "가") } 달아났다.
change-surrendered = { PARTICLE($name, "이", "가") } 항복했다.
change-eluded = 일행은 { $name }에게서 벗어났다.
change-appeased = { PARTICLE($name, "은", "는") } 일행을 놓아주었다.
health-unhurt = 멀쩡함
health-hurt = 경상
health-bloodied = 중상
health-failing = 쓰러지기 직전
condition-shaken = 동요
condition-poisoned = 중독
condition-stunned = 기절
condition-inspired = 고양
condition-gone = 로스트

## Choosing rules, and what they refuse.

option-rules = 줄거리로 만드는 이야기의 규칙
option-boost = 판정에 실패하면 할 일
option-boost-luck = 행운 쓰기
option-boost-push = 강행하기
boost-no-luck = { $rules } 규칙에서는 행운을 쓸 수 없습니다.
boost-no-push = { $rules } 규칙에는 강행이 없습니다.
boost-out-of-luck = 남은 행운이 없습니다.
seat-gone = { PARTICLE($seat, "은", "는") } 이제 이야기로 돌아올 수 없습니다.
rules-without-premise = 규칙과 레벨은 줄거리로 만드는 새 이야기에서만 고를 수 있습니다. 캠페인과 이어지는 이야기에는 이미 규칙이 있습니다.
chronicle-other-rules = 이 일행의 규칙은 { $rules }입니다. 같은 규칙의 캠페인을 고르세요.
correction-stat-unknown = 이 규칙에는 “{ $name }” 항목이 없습니다. 가능한 것: { $known }.
correction-stat-range = { $name } 값은 { $min }부터 { $max }까지입니다.
campaign-rules-unknown = { $where }: “{ $name }” 규칙은 없습니다. 다음 중에서 고르세요: { $suggestion }.
campaign-too-many-foes = { $where }: 한 장면의 적은 { $name }명까지입니다. 줄이세요.
campaign-out-of-range = { $where }: 이 규칙에서 “{ $name }” 값의 범위는 { $suggestion }입니다.
campaign-no-sanity = { $where }: { $name } 규칙에는 이성이 없습니다. 지우거나 cthulhu6, cthulhu7을 쓰세요.
campaign-formula = { $where }: “{ $name }” 값은 주사위 식이 아닙니다. { $suggestion }처럼 쓰세요.
tested-pursuit = { PARTICLE($who, "이", "가") } 뒤를 쫓아왔다.
result-unopposed = { $seat } · 상대는 이미 싸움에서 물러났다.
outcome-unopposed = { PARTICLE($seat, "이", "가") } 칠 상대는 이미 없었다.
