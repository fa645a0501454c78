### Slash commands (100 characters at most) and the bot's replies.

command-play = 이 채널에서 이야기를 시작합니다
command-join = 캐릭터를 맡습니다
command-leave = 캐릭터를 AI에게 돌려줍니다
command-act = 이번 라운드에 시도할 일을 선언합니다
command-pass = 이번 라운드는 넘깁니다
command-session = 이 채널의 이야기를 보거나 조작합니다
command-session-status = 장면, 일행, 내 시트를 봅니다
command-session-pause = 이야기를 일시 정지합니다
command-session-resume = 멈춘 이야기를 재개합니다
command-session-end = 이야기를 지금 끝냅니다
option-campaign = 준비된 캠페인
option-premise = 또는 새 이야기의 줄거리 한 문장
option-language = 플레이할 언어
option-rounds = 최대 라운드 수
option-character = 맡을 캐릭터(생략하면 비어 있는 첫 캐릭터)
option-action = 시도할 일. 동작은 *별표*로 감쌀 수 있습니다

permission-view_channel = 채널 보기
permission-send_messages = 메시지 보내기
permission-send_messages_in_threads = 스레드에서 메시지 보내기

discord-ready = { $name } 계정으로 로그인했습니다. 초대 링크: { $invite }
discord-started = 이야기가 시작됩니다. 관전하거나 /join으로 캐릭터를 맡으세요.
discord-joined = 차례가 오면 /act로 행동을 선언하세요. /leave로 캐릭터를 돌려줄 수 있습니다.
discord-left = AI가 캐릭터를 맡았습니다. 언제든 /join으로 돌아오세요.
discord-acted = 행동을 접수했습니다.
discord-passed = 이번 라운드는 넘깁니다.
discord-paused = 일시 정지했습니다. /session resume으로 재개하세요.
discord-resumed = 다시 시작합니다.
discord-ended = 이야기를 끝냈습니다.
discord-turn = 👉 **{ $seat }**, 어떻게 할까요? `/act`나 `/pass`로 답하세요. 마감: { $when }
discord-you-wrote = 입력한 내용:
discord-withheld = -# 이 자리의 한 줄을 Discord가 받아 주지 않았습니다.
