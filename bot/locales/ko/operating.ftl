## What members are told.

table-held-up = 지금은 저장할 수 없어 일시 정지했습니다. 잃은 것은 없으며 저절로 다시 시작됩니다.
not-saved = 지금은 저장할 수 없어 실행하지 않았습니다. 잠시 뒤에 다시 해 보세요.
table-unseen = 한동안 여기에 글을 올릴 수 없어, 차례를 놓치지 않도록 멈췄습니다.
tables-all-taken = 지금은 빈 테이블이 없습니다. 몇 분 뒤에 다시 해 보세요.
privacy-kept = { $days ->
    [0] 이야기는 봇이 이 서버를 떠날 때까지 보관됩니다.
   *[other] 이야기는 마지막으로 플레이한 지 { $days }일 뒤에, 모든 데이터는 봇이 이 서버를 떠날 때 삭제됩니다.
}
privacy-scrub-pending = -# 지금은 바빠서, 디스크에 남은 흔적은 가능한 한 빨리 덮어쓰겠습니다.
privacy-tracing = 운영자는 오류 조사를 위해 프롬프트를 LangSmith에도 보냅니다.
privacy-search = 토론과 만담에서는 당신의 말이 { $service }에서 검색될 수 있습니다.
privacy-policy = 운영자의 방침: <{ $url }>

## What the operator is told.

tracing-key-missing = TABLEKEEP_TRACING이 켜져 있지만 LANGSMITH_API_KEY가 없습니다.
metrics-port = { $address }에서 지표를 제공할 수 없습니다({ $cause }). TABLEKEEP_METRICS_PORT를 확인하세요.
shards-invalid = 샤드 { $id }에는 { $id }보다 큰 --shard-count가 필요합니다.
store-damaged = { $path } 파일이 손상되었습니다. 봇을 멈추고 백업에서 복원하세요.
server-unknown = { $path }에는 서버 { $id }의 데이터가 없습니다.
backup-nothing = { $path }에 데이터베이스가 없습니다. TABLEKEEP_HOME을 확인하세요.
backup-exists = { $path } 파일이 이미 있습니다. 다른 이름을 쓰세요.
backup-failed = { $path } 경로를 쓸 수 없습니다({ $cause }). 아무것도 바꾸지 않았습니다.
backup-done = 데이터베이스를 { $path }에 복사했습니다.
restore-in-use = { $path }에서 Tablekeep이 실행 중입니다. 먼저 멈추세요.
restore-damaged = { $path } 파일은 손상되었거나 Tablekeep 백업이 아닙니다. 아무것도 바꾸지 않았습니다.
restore-server-here = 서버 { $id }의 데이터가 이미 있습니다. 바꾸려면 먼저 “tablekeep purge { $id }” 명령을 실행하세요.
restore-replaced = 원래 데이터베이스는 { $path }에 옮겼습니다.
restore-done = 복원했습니다.
purge-sure = 이 서버의 이야기, 캠페인, 설정을 모두 삭제할까요?
purge-done = 삭제했습니다.
setup-public-bot = 경고: Public Bot이 켜져 있어 누구나 이 봇을 서버에 추가해 모델을 쓸 수 있습니다. Developer Portal의 Installation에서 Install Link를 None으로 바꾸고 Bot에서 Public Bot을 끄세요. 또는 TABLEKEEP_SERVERS에 서버를 지정하세요.
setup-no-bot-scope = 경고: ‘앱 추가’는 봇 없이 명령어만 설치하므로 글을 올릴 수 없습니다. Developer Portal의 Installation에서 Guild Install에 bot 스코프를 추가하세요.
doctor-settings = 빠진 것이 없습니다.
doctor-database = { $path } 파일은 정상이며 쓸 수 있습니다.
doctor-pictures = { $host }의 “{ $model }” 모델이 세션당 { $session }장, 서버마다 하루 { $server }장까지 그립니다. 그림에는 비용이 들어 시험하지 않았습니다.
doctor-home-shared = { $path } 폴더를 다른 사용자가 볼 수 있습니다. 전용 폴더를 쓰거나 chmod 700을 실행하세요.
doctor-token = { $name } 계정으로 로그인했습니다. 초대 링크: { $invite }
doctor-post = Tablekeep이 이 채널을 시험하고 있습니다.
doctor-edit = Tablekeep의 시험이 끝났습니다.
doctor-channel = 메시지를 올리고, 고치고, 지웠습니다.
doctor-channel-refused = Discord의 응답: “{ $cause }”. 채널 ID와 보기·쓰기 권한을 확인하세요.
doctor-failed = 다음 점검에 실패했습니다: { $names }.
cli-doctor = 설정, 데이터베이스, 모델, 토큰을 점검합니다.
cli-channel = 이 채널에서 올리기, 고치기, 지우기도 시험합니다.
cli-backup = 데이터베이스를 복사합니다. 실행 중에도 됩니다.
cli-restore = 백업에서 복원합니다.
cli-server = 이 서버의 데이터만 추가하고 기존 데이터는 남깁니다.
cli-purge = 서버 하나의 데이터를 모두 삭제합니다.
cli-yes = 묻지 않습니다.
cli-shard-id = 이 프로세스가 맡을 샤드. 여러 번 쓸 수 있고, 생략하면 전부입니다.
cli-shard-count = 봇 전체의 샤드 수.
