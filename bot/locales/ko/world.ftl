### The open world: time, money, changes to the books, and what the roles are told of them.

hour = { $day }일째 { $time }
duration-minutes = { $count }분
duration-hours = { $count }시간
duration-days = { $count }일
coins = 코인
money = { $amount }{ $currency }
result-blocked = { $subject ->
    [challenge] { $seat } · { $challenge } · { $why }
   *[none] { $seat } · { $why }
}
result-hit-trying = { $seat } · { $challenge } · { $about }에게 명중.
result-missed-trying = { $seat } · { $challenge } · { $about }에게 빗나감.
result-already-trying = { $seat } · { $challenge } · 그것은 이미 끝났다.
result-refused-trying = { $seat } · { $challenge } · { $about }의 담당자가 동의하지 않았다.
result-unopposed-trying = { $seat } · { $challenge } · 상대는 이미 싸움에서 물러났다.
outcome-blocked = 그 일은 이루어지지 않고, 오가는 것도 없다. { $why }
reason-unclear = GM이 기록에 반영하지 못했다. 다른 말로 다시 해 보자.
reason-absent = { PARTICLE($about, "은", "는") } 여기에 없다.
reason-dead = { PARTICLE($about, "은", "는") } 죽었다.
reason-no-item = { $about ->
    [none] 그것을 가지고 있지 않다.
   *[given] 가지고 있지 않다: { $about }.
}
reason-no-money = { $about }의 돈이 모자란다.
reason-windfall = 오늘은 그렇게 많이 구할 수 없다.
reason-written = 그것만으로는 부족하다.
reason-fighting = 싸우는 중에는 할 수 없다.
reason-words = 말만으로는 안 된다. 행동으로 선언하자.
reason-trained = { PARTICLE($about, "은", "는") } 지금은 더 배울 수 없다.
reason-endless = 이야기는 계속된다.
change-gave = { $seat } → { $name }: { $what }.
change-spent = { $seat } 지출: { $item }.
change-put-down = { PARTICLE($seat, "이", "가") } 여기에 둔 것: { $item }.
change-departed = { PARTICLE($who, "이", "가") } 떠난다.
change-travelled = { $time ->
    [none] { $who } → { $place }.
   *[given] { $who } → { $place } ({ $time }).
}
change-waited = 시간이 흐른다: { $time }.
change-rested = 휴식: { $time }.
change-quest-open = 새 목표: { $title }.
change-quest-done = 목표 달성: { $title }.
change-quest-failed = 목표 실패: { $title }.
change-clock-set = 진행 중: { $clock }.
change-clock-over = 결판: { $clock }.
change-trained = { PARTICLE($seat, "이", "가") } 성장했다.
change-steadied = { $seat } 이성 { $by } 회복 ({ $now }).
change-sided = { PARTICLE($name, "이", "가") } 일행 편에서 싸운다.
change-many-appeared = { PARTICLE($names, "이", "가") } 싸움에 뛰어든다.
tested-ally = { $passes ->
    [yes] { $who }의 공격이 { $about }에게 명중한다.
   *[no] { $who }의 공격이 { $about }에게 빗나간다.
}
tested-group = { $passes ->
    [yes] { $who }: 잘 해낸다.
   *[no] { $who }: 실수한다.
}
tested-opposed = { PARTICLE($who, "이", "가") } { $about }에게 맞선다.
roll-to-beat = 🎲 { $sum } = { $total }.
roll-group-success = 동료들의 성공 덕분에 해냈다.
roll-group-failure = 실수한 동료가 너무 많았다.
line-amended = 호스트가 기록을 바로잡았다.
line-rounds-set = 세션이 { $rounds }라운드까지로 바뀌었다.
line-wrapping-up = 호스트가 마무리한다. 새 라운드는 시작되지 않는다.
seat-elsewhere = { PARTICLE($seat, "은", "는") } 다른 곳에 있습니다. /act 로 행동을 알려 주세요.
outcome-arrival = { $place }에 도착: { $who }. 장소 묘사는 방금 나왔으니 되풀이하지 말고, 거기 있는 사람부터 이어 간다.
outcome-meanwhile = 그러는 사이:
stance-evade = { PARTICLE($name, "은", "는") } 대답을 피한다.
approach-go = { $place }에 간다
prompt-hour = 지금은 { $hour }.
prompt-fact = 알려진 것: { $text }
prompt-lying = 여기 있는 것: { $items }.
prompt-ways = 여기서 갈 수 있는 곳: { $ways }.
prompt-way = { $is_new ->
    [True] { $place } ({ $time }, 아직 안 가 봄)
   *[False] { $place } ({ $time })
}
prompt-open-quest = 진행 중인 목표: { $title }. { $leads }
prompt-pressing = 다가오는 일: { $clock }.
player-purse = 가진 돈은 { $money }.
player-lead = 이 이야기를 움직일 사람은 너희뿐이다. 자기 목표와 가장 유망한 단서를 쫓는다. 묻고, 뒤지고, 가진 것을 쓰고, 여기서 얻을 것이 없으면 모두를 다음 장소로 이끈다. 같은 시도는 되풀이하지 않는다.
player-finale = 끝이 가깝다. 목표를 결판낼 일로 곧장 간다.
narrator-winding-down = 오늘 세션은 곧 끝난다. 큰일을 새로 벌이지 않는다.
narrator-pause = 오늘 밤의 플레이는 여기까지이고, 다음에는 바로 이 순간부터 이어진다. 장면을 그대로 붙잡아 두고 물음 하나를 남기는 두세 문장으로 맺는다. 시간은 흐르지 않고, 아무도 말하지 않는다.
narrator-answer-talk = { $seat }의 방금 한 말: { $text }
    이 결과에 따라 대답만 쓴다. 말을 들은 상대의 대사와, 몸짓은 많아야 하나. { $limit }.
narrator-answer-question = { $seat }의 플레이어가 묻는다: { $text }
    규칙에 관한 질문이라면 규칙 이야기를 해도 됩니다.
    이 결과와 이미 알려진 것으로 곧바로 답한다. 장면은 진행하지 않는다. { $limit }.
outcome-goes-badly = 일이 잘 풀리지 않았다.
change-taken = { PARTICLE($name, "이", "가") } { $seat }에게서 가져간 것: { $what }.
line-consent-or-rob = { PARTICLE($seat, "이", "가") } { PARTICLE($target, "을", "를") } 해치거나 물건을 가져가려 합니다. 담당자의 동의가 필요합니다.
result-blind = { $seat } · { $challenge } · GM이 비공개로 굴린다.
result-narrow = { $seat } · { $challenge } · 아슬아슬하게 성공.
