### Scheduled sessions.

command-schedule = 세션이나 연속극을 예약합니다. 옵션이 없으면 일정을 보여 줍니다
command-config-timezone = /schedule이 쓰는 시간대를 정합니다
option-zone = 예: Asia/Seoul
option-when = 예: “금요일 저녁 8시”, “1월 9일 19:30”, “매주 토요일 20시”
option-scheduled-campaign = 새로 시작할 캠페인. 비우면 이 채널의 이야기를 이어 갑니다
option-scheduled-story = 이어서 할 이야기(이 채널의 것이 아닐 때)
option-repeat = 반복
option-serial = 관리자용: AI가 연기하고 관객이 투표로 이끄는 연속극
repeat-0 = 한 번만
repeat-1 = 매일
repeat-7 = 매주
config-zone = 시간대: { $zone }
privacy-meetings = 예약 세션의 참석 여부와 연속극의 투표 및 제안은 그 회차가 시작될 때까지 보관됩니다.

## Times that cannot be used.

zone-unknown = “{ $name }” 시간대를 찾을 수 없습니다. Asia/Seoul처럼 목록에서 골라 주세요.
time-unreadable = “{ $words }” 부분을 시각으로 읽지 못했습니다. “금요일 저녁 8시”, “내일 19:30”, “1월 9일 20시”처럼 써 주세요.
time-no-hour = 몇 시인가요? “금요일 저녁 8시”처럼 시각도 써 주세요.
time-no-weekday = 그 주의 무슨 요일인가요? “다음 주 금요일 저녁 8시”처럼 써 주세요.
time-no-such-day = 그런 날짜는 없습니다. 날짜와 요일이 맞는지 확인해 주세요.
time-skipped = { $zone }에서는 서머타임이 시작되어 그 시각이 없습니다. 다른 시각을 골라 주세요.
time-past = { $time }은(는) 이미 지났습니다. { $zone } 기준 지금은 { $now }입니다.
time-too-far = 예약은 1년 뒤까지만 할 수 있습니다.

## Setting one up.

meeting-needs-a-time = when에 “금요일 저녁 8시”처럼 시각을 써 주세요.
meeting-needs-a-story = 이 채널에는 이어 갈 이야기가 없습니다. campaign이나 continue를 골라 주세요.
meeting-two-stories = campaign과 continue 중 하나만 골라 주세요.
meeting-repeat-differs = when에 쓴 반복과 repeat가 서로 다릅니다. 하나만 지정해 주세요.
meeting-serial-of-a-show = 연속극에는 모험이 필요합니다. 회의, 토론, 만담에는 이어 갈 세계가 없습니다.
meeting-too-many = 이 서버의 예약이 최대인 { $max }개입니다. 먼저 하나를 취소해 주세요.
meeting-too-late = 확인하는 사이 그 시각이 지났습니다. /schedule을 다시 써 주세요.
meeting-confirm = 이대로 할까요?
meeting-which = 여러 가지로 읽힙니다. 어느 쪽인가요?
meeting-starts = 여기서 “{ $title }” 시작:
meeting-goes-on = 여기서 “{ $title }” 이어 하기:
meeting-no-zone = 서버의 시간대가 설정되지 않아 { $zone } 기준으로 읽었습니다. 관리자가 /config timezone으로 설정할 수 있습니다.
meeting-table-here = 여기서 다른 테이블이 진행 중입니다. 그때도 남아 있으면 끝나기를 { $minutes }분까지 기다립니다.
meeting-scheduled = 예약했습니다. 채널에 안내를 올립니다.
meeting-none = 예정된 일정이 없습니다. /schedule에 “금요일 저녁 8시” 같은 시각을 넣어 보세요.
button-confirm-time = 예약하기

## The card.

card-coming = ✅ **참석({ $count }):** { $who }
card-away = ➖ **불참:** { $who }
card-how = 참석을 누르면 { $minutes }분 전에 한 번 알려 드립니다. 로비는 여기에 자동으로 열리고, 캐릭터는 원래 플레이어에게 돌아갑니다.
card-episode = 📺 **제{ $number }화.** 무슨 일이 일어나면 좋을까요? 최다 득표가 반영됩니다.
card-serial = AI가 모든 역할을 맡습니다. 투표도 참여도 없는 회차가 { $max }번 이어지면 종료됩니다.
card-held = 시작됨
card-not-held = 열리지 않음
button-coming = 참석
button-away = 불참
button-twist = 전개 제안
button-skip = 이번 회 쉬기
button-call-off = 예약 취소
form-twist = 다음 회에 무슨 일이 일어나면 좋을까요?
twist-of-a-quest = “{ $title }”에 관해 새로운 사실이 드러난다
twist-of-a-place = 일행을 { $place } 쪽으로 이끄는 일이 생긴다
event-session = TRPG 세션입니다. 알림과 자리를 받으려면 채널의 안내에서 참석을 눌러 주세요.
event-serial = AI가 연기하는 TRPG 연속극입니다. 채널의 안내에서 전개에 투표할 수 있습니다.
meeting-gone = 그 회차는 이미 시작했거나 지났거나 취소되었습니다. 앞으로의 일정은 /schedule로 볼 수 있습니다.
meeting-full = 이 안내의 응답이 최대인 { $max }명입니다. 관전은 자유롭게 할 수 있습니다.
meeting-host-only = 예약한 사람이나 관리자만 할 수 있습니다.
meeting-sure-to-skip = 이번 회를 쉴까요? 이번 응답은 지워지고 다음 회차는 유지됩니다.
meeting-sure-to-call-off = 이후 회차까지 모두 취소할까요? 이야기는 그대로 남습니다.

## Notices. Each follows the title.

meeting-reminder = { $when } 시작합니다.
meeting-open = 시간이 되었습니다. 로비를 열었습니다. 자리가 없으면 ‘참가’를 눌러 주세요.
meeting-episode = 제{ $number }화가 시작됩니다.
meeting-under-way = 시간이 되었습니다. 이 이야기의 테이블은 이미 진행 중입니다.
meeting-new-host = 호스트가 없어져서 이제부터 { $who } 님이 호스트입니다.
meeting-owner-gone = { $seat }의 플레이어가 서버를 떠나서 그 자리는 누구나 맡을 수 있습니다.
meeting-busy = 시간이 되었지만 여기서 다른 이야기가 진행 중입니다. 그 호스트가 /session end로 끝낼 수 있습니다.
meeting-paused = 시간이 되었지만 지난 세션이 일시 정지된 상태입니다. 그 테이블의 호스트가 /session end로 끝낼 수 있습니다.
meeting-held-up = { $until }까지 기다리다가 가능해지는 대로 시작합니다.
meeting-never-free = 제시간에 테이블이 비지 않아 이번 세션은 열리지 않았습니다.
meeting-missed = 시작 시각에 봇이 꺼져 있었습니다. 너무 늦어 이번에는 시작하지 않습니다. 하려면 /play를 써 주세요.
meeting-nobody = 서버에 참석자가 없어 이번 세션은 열지 않습니다.
meeting-not-opened = 이번 회차를 시작하지 못했습니다. { $cause }
meeting-skipped = 이번 회차는 쉽니다.
meeting-called-off = 취소되었습니다.
meeting-lapsed = { $max }번 연속 열리지 않아 예약을 종료했습니다. /schedule로 다시 시작할 수 있습니다.
meeting-unwatched = 최근 { $max }화에 아무도 반응하지 않아 연속극을 종료했습니다. 관리자가 /schedule로 이어서 다시 시작할 수 있습니다.
meeting-host-gone = 예약한 사람이 서버를 떠났거나, 관리자가 아니게 되었거나, 데이터를 지워서 연속극을 종료했습니다. 다른 관리자가 /schedule로 다시 시작할 수 있습니다.
meeting-story-gone = 그 이야기는 더 이상 저장되어 있지 않습니다.
meeting-story-closed = 지난 세션은 볼 수 없는 채널에서 진행되어 알려 드릴 수 없습니다.
meeting-channel-gone = 채널이 삭제되었거나 볼 수 없어 종료했습니다. 이야기는 남아 있으니 다른 채널에서 continue로 예약해 주세요.
meeting-cannot-post = 그 채널에 글을 올릴 권한이 없습니다.
## A time on the wall. The two lists are parted by spaces.

wall-time = { $month } { $day }일({ $weekday }) { $time }
weekdays = 월 화 수 목 금 토 일
months = 1월 2월 3월 4월 5월 6월 7월 8월 9월 10월 11월 12월
