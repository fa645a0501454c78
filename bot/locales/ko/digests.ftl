### A session's closing card, and what someone has missed.

command-catchup = 놓친 이야기 보기. 마지막으로 참여한 뒤의 이야기를 스포일러 없이
button-missed = 놓친 이야기
catch-up-heading = 놓친 이야기
catch-up-nothing = 놓친 이야기가 없습니다. 지금까지의 줄거리는 /recap으로 볼 수 있습니다.
digest-quest = 목표:
digest-route = 여정:
digest-done = 달성:
digest-failed = 실패:
digest-dead = 사망:
digest-found = 알아낸 것:
digest-best = 최고의 굴림:
digest-worst = 최악의 굴림:
digest-gained = 얻은 것:
digest-open = 남은 일:
digest-now = 현재 위치:
digest-improved = 성장
reteller-last-seen = 독자는 여기까지의 이야기를 알고 있으므로 이것은 뺀다: { $text }
reteller-request = story: 위 기록에서 일어난 일을, 자리에 없던 사람에게 순서대로 과거형으로 들려준다({ $limit }). 중요한 일은 누가 했는지 이름을 밝히고, 지금 상황으로 끝맺는다. 아무것도 덧붙이지 말고 대사는 인용하지 않는다.
## The replay.

replay-chapter = { $number }회차
replay-map = 지도
replay-part = { $number } / { $of }
replay-in-parts = 리플레이는 여러 부분으로 나뉘어 있습니다. 한 폴더에 저장하면 링크로 이어집니다.
cli-alone = 이전 세션을 웹 페이지에 넣지 않습니다.
