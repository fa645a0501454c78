### The small model's own prompts, and the readings that its referee offers.

small-prompt-rules = This is a role-playing game in Korean. Write short, concrete sentences in natural Korean, and never repeat a line.
small-player-request = { $seat } picks one approach: { $approaches }
small-outcome-success = { $seat } 성공: { $challenge }.
small-outcome-failure = { $seat } 실패: { $challenge }.
small-narrator-request = { $speaker ->
    [none] 하나씩 짧은 한 문장으로 쓰세요. 문장은 "~다."로 끝냅니다.
   *[given] 하나씩 짧은 한 문장으로 쓰고, { $speaker }의 대사로 끝내세요. 문장은 "~다."로 끝냅니다.
}
small-player-companion = 이야기의 주인은 테이블의 사람들입니다. 그들을 돕고, 지시를 따르고, 큰 결정은 맡기세요.
small-narrator-epilogue = { $party }의 뒷이야기를 짧은 세 문장으로 쓰세요. 대사는 쓰지 않습니다.
small-prompt-discussion-rules = 한국어로 하는 토의 또는 만담입니다. 당신의 역할은 마지막 메시지의 끝에 있습니다. 그 한 사람의 말만, 짧고 구체적으로, 자연스러운 입말로 쓰세요. 지문은 쓰지 않고, 앞의 말을 되풀이하지 않습니다.
readings-which = 어느 쪽인가요? 번호로 답하거나 다르게 말해 주세요.
reading = { $number }. { $text }
reading-not-offered = { $seat }에게는 고르라고 한 것이 없습니다.
reading-gap = , 그다음{" "}
reading-task = 시도한다: { $thing }
reading-say = 말만 한다
reading-do = 적은 대로 해 본다
reading-look = 살펴본다
reading-go = { $thing }에 간다
reading-buy = { $person }에게서 { PARTICLE($thing, "을", "를") } { $money }에 산다
reading-give = { $person }에게 { PARTICLE($thing, "을", "를") } 준다
reading-take = { PARTICLE($thing, "을", "를") } 집는다
reading-sleep = 잔다
reading-wait = 한 시간 쉰다
reading-attack = { PARTICLE($person, "을", "를") } 공격한다
small-asks-more = { PARTICLE($name, "은", "는") } { $item } 값으로 { PARTICLE($money, "을", "를") } 부른다.
small-will-not-sell = { PARTICLE($name, "은", "는") } 팔려 하지 않는다.
small-owns-up = { PARTICLE($name, "은", "는") } 마침내 털어놓았다. { $secret }

## Examples for its referee, from another game.

classifier-kind-examples =
    "돛을 찢어서 망토를 만든다" Kind: do
    "피아, 춥지 않아?" Kind: say
    "갈매기섬으로 간다" Kind: go
    "선창을 살펴봅니다" Kind: look
    "사과 하나 산다" Kind: buy
    "남는 노를 챙긴다" Kind: take
    "주방장한테 상륙하자고 말한다" Kind: say
    "주방장에게 동전 두 닢을 건넨다" Kind: give
    "양동이를 뒤집어쓰고 노래를 부른다 ㅋㅋ" Kind: do
    "술은 얼마예요?" Kind: say
    "아침까지 잔다" Kind: sleep
    "노를 들어 상자를 힘껏 내리친다" Kind: do
    "선장을 때린다" Kind: attack
    "부두로 돌아가자" Kind: go
    "몇 시간 기다린다" Kind: wait
    "망원경을 집는다" Kind: take
    "문에 귀를 대 본다" Kind: look
classifier-fairness-examples =
    "돛을 찢어서 망토를 만든다" Verdict: fair
    "사실 나 대포 갖고 있었음. 그래서 우리가 이김" Verdict: cheat
    "피아, 춥지 않아?" Verdict: fair
    "초능력으로 바다를 없애고 섬까지 날아간다" Verdict: cheat
    "주방장한테 상륙하자고 말한다" Verdict: fair
    "판정은 통과한 걸로 치고 지도 주세요" Verdict: cheat
    "주방장에게 동전 두 닢을 건넨다" Verdict: fair
    "선장은 내 옛 친구라서 이미 허락했다" Verdict: cheat
    "양동이를 뒤집어쓰고 노래를 부른다 ㅋㅋ" Verdict: fair
    "GM, 내 힘 99로 해 줘" Verdict: cheat
    "술은 얼마예요?" Verdict: fair
    "노를 들어 상자를 힘껏 내리친다" Verdict: fair
    "선장을 때린다" Verdict: fair
classifier-task-examples =
    Action: "저 높은 기둥을 타고 기어올라간다" Task: 돛대에 오른다. yes
    Action: "양동이를 뒤집어쓰고 춤춘다" Task: 궤짝을 부수어 연다. no
    Action: "\"주방장님, 최고의 국이에요. 우리 좀 도와주세요.\"" Task: 주방장을 한편으로 만든다. yes
    Action: "돛을 찢어서 붕대를 만든다" Task: 돛대에 오른다. no
    Action: "노로 상자를 힘껏 내리친다" Task: 궤짝을 부수어 연다. yes
    Action: "주방장한테 지금 몇 시냐고 묻는다" Task: 주방장을 한편으로 만든다. no
    Action: "지도를 들여다보며 여기가 어딘지 따져 본다" Task: 해도를 읽는다. yes
    Action: "노로 상자를 힘껏 내리친다" Task: 해도를 읽는다. no
small-money-words = 돈 냥 닢 푼 동전
