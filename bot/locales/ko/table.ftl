### What everyone at the table reads. PARTICLE picks the form that a name needs.

language-name = 한국어
list-gap = {", "}
sentence-gap = {" "}
full-stop = .
quoted = “{ $text }”
nothing = 없음
the-end = 끝
the-endpoint = 엔드포인트

stat-might = 힘
stat-agility = 민첩
stat-wits = 지혜
stat-charm = 매력

line-round = 라운드 { $number }/{ $of }
line-turn = { $seat }, 어떻게 할까요?
line-present = { PARTICLE($name, "이", "가") } 있다. { $about }
line-seated = 플레이어가 { PARTICLE($seat, "을", "를") } 맡았습니다.
line-unseated = AI가 { PARTICLE($seat, "을", "를") } 맡았습니다.
line-missed = 시간이 다 되어 이번 라운드는 AI가 { PARTICLE($seat, "을", "를") } 대신합니다.
line-passed = { PARTICLE($seat, "은", "는") } 차례를 넘겼습니다.
line-recovered = { PARTICLE($seat, "이", "가") } 다시 일어섰다(HP { $now }).
line-revealed = 비밀이 드러났다: { $secret }
line-revealed-keeper = { $keeper }의 비밀이 드러났다: { $secret }
line-paused = 테이블을 일시 정지했습니다.
line-resumed = 다시 시작합니다.
line-confesses = 나는 모두에게 비밀을 털어놓는다.
line-chosen = 나는 ‘{ $challenge }’에 도전한다.
line-asked = (GM에게) { $text }
confided-heading = { $seat }에게만
line-reminded = 테이블이 { PARTICLE($seat, "을", "를") } 기다립니다. 곧 AI가 대신하니 행동하거나 넘기세요.
confess-nothing = { $seat }에게는 털어놓을 비밀이 남아 있지 않습니다.
confess-not-now = 비밀은 이 토론이 끝난 뒤 보통 라운드에서 털어놓을 수 있습니다.
line-consent = { PARTICLE($seat, "이", "가") } { PARTICLE($target, "을", "를") } 해치려 합니다. 담당자의 동의가 필요합니다.
line-lobby = 참가자를 기다립니다.
line-idle = 보는 사람이 없는 것 같아 이야기는 여기서 기다립니다.
line-twist-chosen = 관객이 전개를 골랐습니다: { $text }
line-twisted = 관객이 고른 전개가 일어난다.
line-twist-refused = 그 전개는 이야기에 맞지 않는다고 판정되었습니다.
line-corrected = 호스트가 { $seat }의 시트를 고쳤습니다: { $changes }.
line-rewound-undo = 호스트가 한 라운드를 되돌렸습니다. 주사위 눈은 그대로입니다.
line-rewound-talk = 호스트가 방금 나눈 대화와 그 결과를 되돌렸습니다.
line-rewound-retell = GM이 다시 이야기합니다.
line-rewound-thinking = 방금 것은 게임 마스터의 혼잣말이었습니다. 취소합니다.
line-rewound-xcard = X카드가 사용되었습니다. 직전 묘사를 취소하고 다른 방향으로 갑니다.

result-success = { $subject ->
    [challenge] { $seat } · { $challenge } · 성공.
   *[none] { $seat } · 성공.
}
result-failure = { $subject ->
    [challenge] { $seat } · { $challenge } · 실패.
   *[none] { $seat } · 실패.
}
result-costly = { $subject ->
    [challenge] { $seat } · { $challenge } · 대가를 치른 성공.
   *[none] { $seat } · 대가를 치른 성공.
}
result-done = { $subject ->
    [challenge] { $seat } · { $challenge }.
   *[none] { $seat } · 판정 없음.
}
result-talked = { $subject ->
    [about] { $seat } · { $about }에게 말을 건다.
   *[none] { $seat } · 이야기한다.
}
result-helped = { $seat } · { PARTICLE($about, "을", "를") } 돕는다.
result-lacking = { $seat } · { $challenge } · { PARTICLE($about, "이", "가") } 필요하다.
result-impossible = { $subject ->
    [challenge] { $seat } · { $challenge } · 그것은 할 수 없다.
   *[none] { $seat } · 그것은 할 수 없다.
}
result-down = { $seat } · 쓰러져 있어 말만 할 수 있다.
result-overtaken = { $seat } · { $challenge } · 일행은 이미 다른 길을 찾았다.
result-already = { $seat } · 그것은 이미 끝났다.
result-deferred = { $subject ->
    [challenge] { $seat } · { $challenge } · 플레이어의 결정을 기다린다.
   *[none] { $seat } · 플레이어의 결정을 기다린다.
}
result-refused = { $seat } · 담당자의 동의가 없어 { PARTICLE($about, "을", "를") } 해칠 수 없다.

roll = 🎲 { $sum } = { $total } (목표 { $target }).
roll-help = 도움

change-gained = { PARTICLE($seat, "은", "는") } { PARTICLE($item, "을", "를") } 얻었다.
change-hurt = { $seat }의 HP가 { $by } 줄었다({ $now }/{ $max }).
change-downed = { $seat }의 HP가 { $by } 줄어 쓰러졌다.
change-healed = { $seat }의 HP가 { $by } 회복되었다({ $now }/{ $max }).
change-ticked = { $clock } 진행: { $bar }.
change-learned = 단서: { $clue }
change-met = 새 인물: { $name }.
change-reached = 새 장소: { $place }.
change-went = { PARTICLE($seat, "이", "가") } 자리를 옮긴다: { $place }.

ending-win = 승리!
ending-loss = 임무는 실패로 끝났다.
ending-defeat = 패배. 모두 쓰러졌다.
ending-out_of_rounds = 마지막 라운드가 끝났다.
ending-stopped = 호스트가 세션을 끝냈습니다.

sheet-condition = HP { $now }/{ $max }, 소지품: { $items }
sheet-secret = 당신의 비밀(/confess를 쓰기 전에는 드러나지 않습니다): { $secret }
sheet-whisper = 귓속말: { $asked } GM의 답: { $answer }
status-playing = { $title } · 라운드 { $round }/{ $rounds }
status-paused = { $title } · 라운드 { $round }/{ $rounds } · 일시 정지
status-scene = 장면: { $scene }
status-seat = { $seat } ({ $holder ->
    [awaited] 플레이어, 행동 대기
    [person] 플레이어
   *[ai] AI
}) { $condition }
status-fight = { $place }의 전투:
status-options = 해 볼 만한 일: { $options }

outcome-nothing = 일행은 상황을 지켜보고, 시간이 흐른다.
outcome-attempt = { $seat }의 시도: { $attempt }.
outcome-failed-attempt = { PARTICLE($seat, "은", "는") } 실패했다. 해내지 못한 일: { $attempt }. 무엇이 잘못됐는지 쓴다.
outcome-challenge = { PARTICLE($seat, "은", "는") } ‘{ $challenge }’에 도전했다.
outcome-said = { $seat }의 말과 행동에서 그 이상의 일은 생기지 않는다. 그 대사는 되풀이하지 않는다.
outcome-talked = { $seat }의 목소리가 울린다.
outcome-success = { PARTICLE($seat, "은", "는") } 성공했다.
outcome-failure = { PARTICLE($seat, "은", "는") } 실패했다. 뜻대로 되지 않았다.
outcome-costly = { PARTICLE($seat, "은", "는") } 간신히 해냈다.
outcome-done = { PARTICLE($seat, "은", "는") } 어렵지 않게 해냈다.
outcome-helped = { PARTICLE($seat, "은", "는") } { PARTICLE($about, "을", "를") } 거들었다.
outcome-lacking = { PARTICLE($about, "이", "가") } 없어서 { PARTICLE($seat, "은", "는") } 해내지 못했다.
outcome-impossible = { PARTICLE($seat, "은", "는") } 그럴 수 없었고, 아무 일도 일어나지 않았다.
outcome-down = { PARTICLE($seat, "은", "는") } 상처가 깊어 움직이지 못한다.
outcome-overtaken = 길이 이미 열려 { PARTICLE($seat, "은", "는") } 나설 필요가 없었다.
outcome-reply = { PARTICLE($name, "이", "가") } 따옴표 대사로 { $seat }에게 대답한다.
outcome-hurt = { PARTICLE($seat, "은", "는") } 다쳤다.
outcome-downed = { PARTICLE($seat, "은", "는") } 다쳐서 쓰러졌다.
outcome-healed = { $seat }의 상처가 나아졌다.
outcome-clock = 다가오고 있다: { $clock }.
outcome-clock-full = 마침내 때가 왔다: { $clock }.
outcome-already = 그 일은 이미 끝나 있었다.
outcome-deferred = { PARTICLE($seat, "은", "는") } 멈칫하고 그 자리에 남았다.
outcome-refused = { PARTICLE($seat, "은", "는") } 직전에 멈췄고 { PARTICLE($about, "은", "는") } 무사했다.
outcome-twist = 그때 이런 일이 일어났다: { $text }

plain-attempt = 나는 ‘{ $approach }’에 도전한다.
plain-wait = 나는 주위를 살피며 때를 기다린다.
plain-epilogue = { $party }의 이야기는 여기서 막을 내린다.
plain-title = 이름 없는 모험
plain-quest = 시간이 다하기 전에 이 모험을 끝내라.
plain-past = 일행은 예전에 함께 고비를 넘긴 사이다.
plain-gm = 공정하고 경쾌하며 반전을 좋아한다.
plain-danger = 다가오는 기한
plain-win = 임무를 완수했다.
plain-loss = 시간이 다했다.
plain-name = 하늘|민수|서연|도윤|지아|태오|나래|시우|보라|가람
plain-description = 시작한 일은 꼭 끝내는 여행자.
plain-voice = 꾸밈없이 짧게 말한다.
plain-greeting = 나도 갈게.
plain-secret = 사실은 보기보다 훨씬 겁이 많다.
plain-scene-title = 앞길
plain-scene-description = 일행이 나아가자 길이 막혀 있다.
plain-npc-name = 문지기|파수꾼|나그네|집사|맞수|은둔자|사절
plain-npc-description = 앞을 가로막은 조심스러운 인물.
plain-npc-manner = 말수가 적고 귀를 기울인다.
plain-npc-secret = 사실은 이곳을 떠나고 싶어 한다.
plain-item = 쇠 열쇠|통행증|낡은 지도|인장 반지|튼튼한 밧줄|놋쇠 패|은 호루라기
plain-clue = 누군가 먼저 이곳을 지나갔다.
plain-feature = 발자국
plain-holder = 금고
plain-obstacle = 성문
plain-feat = 임무를 완수한다
plain-nod = 나는 고개를 끄덕인다.
plain-silence = 말은 허공에 흩어졌다.
plain-unknown = 그건 직접 알아봐야 한다.

task-study = { PARTICLE($feature, "을", "를") } 조사한다
task-wrest = { PARTICLE($holder, "을", "를") } 억지로 열어 { PARTICLE($item, "을", "를") } 꺼낸다
task-search = { $holder } 깊숙이서 { PARTICLE($item, "을", "를") } 찾는다
task-persuade = { PARTICLE($npc, "을", "를") } 설득해 { PARTICLE($item, "을", "를") } 받는다
task-steal = { $npc }에게서 { PARTICLE($item, "을", "를") } 훔친다
task-overpower = { $npc }에게서 { PARTICLE($item, "을", "를") } 빼앗는다
task-open = { PARTICLE($item, "을", "를") } 써서 { PARTICLE($obstacle, "을", "를") } 지나간다
task-cross = { PARTICLE($item, "을", "를") } 써서 { PARTICLE($obstacle, "을", "를") } 돌파한다
task-finish = { PARTICLE($item, "을", "를") } 써서 { $feat }

correction-hit-points = HP { $now }
correction-gives = { $item } 추가
correction-takes = { $item } 삭제

stakes = 보상: { $won }. 위험: { $risked }.
stakes-won = 보상: { $won }.
stakes-risked = 위험: { $risked }.
stakes-item = 아이템
stakes-clue = 단서
stakes-secret = 비밀
stakes-healing = 회복
stakes-way = 앞길
stakes-ending = 결말
stakes-harm = HP { $by }

recap-heading = 지금까지의 이야기
recap-lately = 최근: { $text }
erased = (삭제됨)
change-died = { PARTICLE($name, "은", "는") } 죽었다.
previously-on = 지난 이야기: { $title }
chronicle-premise = “{ $title }”의 일행이 못다 한 일에서 비롯된 새 모험을 떠난다.
plain-no-answer = 그건 말하지 않을래요.
change-altered = 달라진 것: { $fact }.
change-befriended = { PARTICLE($name, "은", "는") } 일행의 편이다.
outcome-means = { $action }(목표: { $aim })
eval-question = { $name }, 아는 게 있으면 말해 줄래요?
eval-search = 이상한 데가 없는지 주위를 살펴본다.
eval-walk = { $place } 쪽으로 간다.
eval-errand = { PARTICLE($item, "을", "를") } 사고 { $place } 쪽으로 간다.
