### Slash commands (100 characters at most) and the bot's replies.

command-play = 이 채널에서 이야기를 시작합니다
command-join = 캐릭터를 맡거나 새로 만듭니다
command-leave = 캐릭터를 AI에게 돌려줍니다
command-act = 이번 라운드에 시도할 일을 선언합니다
command-confess = 차례를 써서 캐릭터의 비밀을 모두에게 털어놓습니다
command-pass = 이번 라운드는 넘깁니다
command-session = 이 채널의 이야기를 보거나 조작합니다
command-session-status = 장면, 시계, 일행을 봅니다
command-session-pause = 이야기를 일시 정지합니다
command-session-resume = 멈춘 이야기를 재개합니다
command-session-end = 이야기를 지금 끝냅니다
command-help = 플레이 방법
command-say = 차례를 쓰지 않고 캐릭터로서 말합니다
command-ask = GM에게 질문합니다
command-whisper = GM과 귓속말을 합니다
command-sheet = 캐릭터 시트를 봅니다
command-recap = 스포일러 없이 줄거리를 봅니다
command-suggest = 전개를 제안해 관객 투표에 부칩니다
command-xcard = 이야기를 멈추고 방향을 바꿉니다. 누가 썼는지는 알리지 않습니다
command-session-export = 이야기를 Markdown과 웹 페이지로 내려받습니다
command-host = 이야기를 시작한 사람과 관리자를 위한 도구
command-host-skip = 기다림을 끝냅니다
command-host-unseat = 캐릭터를 AI에게 돌려줍니다
command-host-direct = GM에게 비공개 연출 지시를 합니다
command-host-retell = 직전 묘사를 다시 하게 합니다
command-host-undo = 직전 라운드를 되돌립니다
command-host-correct = 캐릭터 시트를 고칩니다
command-config = 이 서버의 설정
command-config-suggestions = 패널에 과제 후보를 보일지 여부
command-config-messages = 플레이어의 일반 메시지를 행동으로 읽을지 여부
option-campaign = 준비된 캠페인
option-premise = 또는 새 이야기의 줄거리 한 문장
option-language = 플레이할 언어
option-rounds = 최대 라운드 수
option-character = 맡을 캐릭터(생략하면 비어 있는 첫 캐릭터)
option-action = 시도할 일. 동작은 *별표*로 감쌀 수 있습니다
option-thread = 새 스레드에서 진행합니다
option-lobby = 첫 장면 전에 친구를 기다립니다
option-pacing = 한 차례에 주어지는 시간
option-pacing-free = 자유: 전투 밖에서는 아무도 재촉하지 않음
option-pacing-live = 실시간: 몇 분
option-pacing-post = 느린 진행: 하루
option-new = 또는 새 캐릭터 설명(적은 수치, 주문, 소지품은 그대로 씁니다)
option-join-file = 또는 캐릭터 시트나 카드 파일
option-image = 캐릭터의 그림
option-words = 캐릭터의 대사
option-question = 알고 싶은 것
option-whisper = GM에게만 할 말
option-sheet = 누구의 시트인지(생략하면 내 것 또는 전원)
option-twist = 다음에 일어날 만한 일
option-topic = 앞으로 피할 것(선택)
option-whose = 어느 캐릭터인지
option-direction = 앞으로 몇 라운드의 이야기 방향
option-hit-points = 올바른 HP
option-give = 줄 아이템
option-take = 뺄 아이템
option-stat = 시트의 값(기능, 이성, 슬롯, 레벨 등)
option-value = 새 수치
option-enabled = 켤지 끌지

permission-view_channel = 채널 보기
permission-send_messages = 메시지 보내기
permission-send_messages_in_threads = 스레드에서 메시지 보내기
permission-create_public_threads = 공개 스레드 만들기
permission-connect = 연결
permission-manage_webhooks = 웹후크 관리하기
permission-read_message_history = 메시지 기록 보기

discord-ready = { $name } 계정으로 로그인했습니다. 초대 링크: { $invite }
discord-started = { $where }에서 이야기가 시작됩니다. 관전하거나 ‘참가’를 누르세요.
discord-joined = 당신은 { $seat }입니다.
discord-left = AI가 맡았습니다. 자리는 한동안 비워 두니 /join으로 돌아오세요.
discord-acted = 행동을 접수했습니다. 주사위를 굴리기 전까지는 다시 행동해 바꿀 수 있습니다.
discord-carried = 행동은 GM의 묘사가 끝난 뒤 시작되는 다음 라운드로 넘깁니다. 다시 행동하면 바꿀 수 있습니다.
discord-passed = 이번 라운드는 넘깁니다.
discord-paused = 일시 정지했습니다. /session resume으로 재개하세요.
discord-resumed = 다시 시작합니다.
discord-ended = 이야기를 끝냈습니다.
discord-you-wrote = 입력한 내용:
discord-withheld = -# 이 자리의 한 줄을 Discord가 받아 주지 않았습니다.
discord-confided = -# 🔒 GM이 { $seat }에게만 전할 것이 있습니다.
discord-not-for-you = 그것은 { $seat }의 담당자만 읽을 수 있습니다.
discord-ai-name = { $name } · AI
discord-permissions-lacking = -# 다음 권한도 있으면 더 보기 좋습니다: { $missing }
discord-bot-missing = 이 서버에는 명령어만 추가되어 있고 봇은 없어서 글을 올릴 수 없습니다. 관리자에게 다음 링크로 추가해 달라고 요청하세요:
discord-thread-private = 이 비공개 스레드에 참여하지 않아 글을 올릴 수 없습니다. 스레드에서 @{ $name } 멘션으로 추가하거나, 관리자에게 스레드 관리 권한을 요청하세요.
discord-thread-locked = 이 스레드는 잠겨 있어 글을 올릴 수 없습니다. 관리자에게 잠금 해제나 스레드 관리 권한을 요청하세요.
discord-role-unread = 역할을 멘션한 메시지는 Discord가 내용을 보여 주지 않습니다. /act를 쓰거나 ‘앱’ 표시가 있는 @{ $name } 항목을 고르세요.
discord-reply-unread = 그 답장은 Discord가 내용을 보여 주지 않습니다. 행동이었다면 /act를 쓰거나 @{ $name } 멘션을 넣으세요.
discord-pick-a-story = 무엇을 할까요?
discord-pick-a-seat = 누구를 맡을까요?
discord-recruiting = 캐릭터를 만드는 중입니다…
discord-how-to-play = ‘행동’을 누르거나 /act로 행동하고, /say로 대화하세요. /leave로 캐릭터를 돌려줄 수 있습니다.
discord-portrayed = 캐릭터의 그림을 바꿨습니다.
discord-held-up = 테이블이 일시 정지되었습니다. 재개된 뒤 /sheet에서 결과를 볼 수 있습니다.
discord-said = 곧 답이 옵니다. 차례는 쓰지 않습니다.
discord-suggested = 당신의 안을 후보에 올리고 한 표를 넣었습니다.
discord-voted = 투표했습니다.
discord-xcarded = 처리했습니다. 당신이 썼다는 것은 아무에게도 알리지 않습니다.
discord-directed = GM이 앞으로 세 라운드 동안 그것을 염두에 둡니다.
discord-done = 완료했습니다.
discord-exported = 이야기를 내보냈습니다. HTML 파일을 브라우저에서 열면 리플레이를 볼 수 있습니다.
discord-afterwards = /session export로 보관하거나, /play continue로 이어 하거나, /play로 다른 이야기를 시작하세요.
discord-untranslated = -# 이 캠페인은 다른 언어로 쓰였고 그 글은 번역되지 않습니다. 줄거리로 시작하면 모두 한국어로 진행됩니다.

button-act = 행동
button-say = 말하기
button-pass = 넘기기
button-sheet = 시트
button-join = 참가
button-new = 새 캐릭터
button-premise = 줄거리 직접 쓰기
button-start = 시작
button-continue = 계속
button-allow = 허락
button-vote = { $number }번에 투표
button-refuse = 거절
button-read = 읽기

menu-campaign = 캠페인 고르기

form-act = 무엇을 시도하나요?
form-say = 뭐라고 말하나요?
form-new = 어떤 인물인가요? (수치가 있으면 함께)
form-premise = 어떤 이야기인가요?

panel-moved = -# ⤵️ 패널이 아래로 옮겨졌습니다.
panel-paused = ⏸️ 일시 정지
panel-resting = ⏸️ 이야기가 기다리고 있습니다. 행동하거나 말하면 이어집니다.
panel-lobby = 🪑 참가자를 모집합니다. { $when } 또는 호스트가 ‘시작’을 누르면 시작합니다.
panel-awaited = ⏳ **{ $seat }** 차례 · 마감 { $when }
panel-invited = 💭 **{ $seat }**, 어떻게 하나요?
panel-consent = ⚔️ **{ $target }**, { $seat }의 공격이나 내 소지품 사용을 허락하나요? { $when } 거절로 처리됩니다.
panel-ballot = 🗳️ 전개 투표 · 마감 { $when }
panel-twist = **{ $number }** · { $text } · 👍 { $votes }


discord-help =
    ## 플레이 방법
    AI GM이 이야기를 진행하고, 사람이 맡기 전까지는 AI(이름에 · AI)가 캐릭터를 연기합니다. 주사위는 공개로 굴립니다.
    {"**"}시작**: `/play`로 캠페인을 고르거나, 줄거리를 쓰거나, 시나리오를 첨부합니다. `/schedule`로 예약할 수도 있습니다.
    {"**"}참가**: 패널의 ‘참가’나 `/join`. 캐릭터를 맡거나, 새로 만들거나, 내 캐릭터(`/character`)를 데려오고, `/leave`로 언제든 나갈 수 있습니다.
    {"**"}매 라운드**: ‘행동’이나 후보 버튼, `/act`, 봇 멘션으로 *시도할 일*을 선언합니다. 어디로 가든, 무엇을 시도하든, 듣기만 해도 됩니다. `/secret`으로 몰래 행동할 수 있습니다.
    {"**"}언제든**: `/say` 대화, `/ask` GM에게 질문, `/whisper` 귓속말, `/sheet`, `/journal` 일지, `/map`, `/recap`, `/roll`.
    {"**"}관전 중**: `/catchup`으로 놓친 이야기를 봅니다. `/suggest`로 전개를 제안하고 패널에서 투표합니다.
    {"**"}불편할 때**: `/xcard`로 GM을 멈추고 방향을 바꿉니다. 누가 썼는지는 알리지 않습니다.
    {"**"}호스트**: `/host`로 건너뛰기, 자리 비우기, 연출 지시, 다시 묘사, 수정, 되돌리기. `/host wrap`으로 오늘은 마무리하고 `/play continue`로 이어 합니다. `/session`으로 일시 정지, 종료, 내보내기.
