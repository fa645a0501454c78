### Each names the cause and the fix.

unexpected = Tablekeep 내부에서 문제가 생겼습니다. 잃어버린 내용은 없습니다. 다시 시도하고, 계속되면 운영 로그와 함께 알려 주세요.
usage = { $why } 옵션은 --help로 확인하세요.

setting-invalid = { $name }에 “{ $value }” 값은 쓸 수 없습니다({ $why }).
env-file-unreadable = { $path } 파일을 읽을 수 없습니다({ $cause }). UTF-8로 저장하세요.
token-missing = DISCORD_TOKEN이 없습니다. Discord Developer Portal의 봇 토큰을 .env나 환경 변수에 넣으세요.
token-refused = Discord가 DISCORD_TOKEN을 거부했습니다. Developer Portal의 Bot 페이지에서 토큰을 다시 발급받아 넣으세요.
discord-unreachable = Discord에 연결할 수 없습니다({ $cause }). 네트워크를 확인하고 다시 시작하세요.

embedded-unknown = TABLEKEEP_LOCAL_MODEL 값 “{ $model }”은(는) 파일도, owner/name 형식의 저장소도 아닙니다.
embedded-unfetchable = { $model } 모델을 받을 수 없습니다({ $cause }). 이름, 네트워크, 디스크 여유 공간을 확인하거나 OPENAI_API_KEY를 설정하세요.
embedded-unconvertible = { $model }에는 GGUF 파일이 없고 변환할 수도 없습니다. TABLEKEEP_LOCAL_MODEL에 GGUF 파일이나 그 파일이 있는 저장소를 지정하세요.
embedded-needs-openmp = 내장 모델에 필요한 OpenMP 라이브러리가 없습니다({ $cause }). libgomp1(Debian, Ubuntu)이나 libgomp(Fedora)를 설치하거나, OPENAI_API_KEY를 설정해 엔드포인트를 쓰세요.
embedded-runtime-broken = 내장 모델의 실행 환경인 xllamacpp를 이 컴퓨터에서 불러올 수 없습니다({ $cause }). 빠진 것을 설치하거나, OPENAI_API_KEY를 설정해 엔드포인트를 쓰세요.
embedded-wont-start = 내장 모델({ $model })을 시작할 수 없습니다. GGUF 파일이 온전한지, 메모리가 약 4 GB 남아 있는지 확인하세요. 자세한 내용은 { $log }에 있습니다.

campaign-unknown = “{ $name }” 캠페인은 없습니다. 다음에서 고르세요: { $known }
campaign-not-found = “{ $name }” 캠페인도 파일도 없습니다. 경로를 적거나 다음에서 고르세요: { $known }
campaign-and-premise = 캠페인과 줄거리 중 하나만 지정하세요.
campaign-unreadable = { $where } 파일을 읽을 수 없습니다: { $cause }
campaign-not-yaml = { $where }: 올바른 YAML이 아닙니다({ $why }). 들여쓰기를 확인하고, 콜론이 든 글은 따옴표로 감싸세요.
campaign-too-complex = { $where }: { $depth }단계보다 깊게 중첩되었거나, 별칭(alias)을 펼치면 값이 { $values }개를 넘습니다. 더 단순하게 만드세요.
campaign-not-a-mapping = { $where }: 캠페인은 키와 값으로 적습니다. “premise: …” 같은 줄로 시작하세요.
campaign-key-missing = { $where }: “{ $name }” 항목이 없습니다. 추가하세요.
campaign-key-unknown = { $where }: “{ $name }” 키는 없습니다. { $suggestion ->
    [none] 지우세요.
   *[given] 혹시 “{ $suggestion }”인가요?
}
campaign-wants-list = { $where }: “{ $name }” 항목은 목록이어야 합니다. [ ]로 감싸세요.
campaign-wants-mapping = { $where }: “{ $name }” 항목은 “키: 값” 형식으로 적으세요.
campaign-value-invalid = { $where }: “{ $name }”에 “{ $value }” 값은 쓸 수 없습니다({ $why }).
campaign-name-twice = { $where }: “{ $name }” 이름이 두 번 쓰였습니다. 하나를 바꾸거나 지우세요.
campaign-dangling = { $where }: “{ $name }” 이름은 정의되어 있지 않습니다. { $suggestion ->
    [none] 정의하거나 이 항목을 지우세요.
   *[given] 혹시 “{ $suggestion }”인가요?
}
campaign-item-ungiven = { $where }: “{ $name }” 아이템을 얻을 방법이 없습니다. { $suggestion ->
    [none] 과제의 보상으로 주거나 캐릭터가 지니게 하세요.
   *[given] 혹시 “{ $suggestion }”인가요?
}
premise-empty = 줄거리가 비어 있습니다. 이야기를 한 문장으로 적으세요.
premise-too-long = 줄거리가 { $length }자입니다. { $max }자 이내로 줄이세요.

store-newer = { $path } 파일은 더 새로운 Tablekeep이 만들었습니다. 열려면 업그레이드하세요.
store-unusable = 데이터베이스({ $path })를 쓸 수 없습니다({ $cause }). TABLEKEEP_HOME, 권한, 디스크 여유 공간을 확인하세요.
session-none = 아직 세션이 없습니다. “tablekeep play”로 시작하세요.
session-unknown = “{ $id }” 세션은 없습니다. ID를 빼면 가장 최근 세션을 씁니다.
session-busy = { $id }번 세션은 다른 프로세스에서 진행 중입니다. 그쪽을 먼저 멈추세요.
session-over = { $id }번 세션은 끝났습니다. “tablekeep export { $id }” 명령으로 읽거나 새로 시작하세요.
session-in-discord = { $id }번 세션은 Discord 채널의 것이며 “tablekeep serve”에서 이어집니다.
session-paused = { $why } 세션은 저장되었습니다. “tablekeep play --resume { $id }” 명령으로 이어 가세요.
resume-with-options = --resume은 원래 설정 그대로 이어 갑니다. 캠페인, --premise, --language, --rules, --length, --rounds, --seed, --continue는 빼세요.

table-none = 여기에는 진행 중인 이야기가 없습니다. /play로 시작하세요.
table-exists = 여기에는 이미 이야기가 진행 중입니다. /join으로 참가하거나 /session end로 끝내세요.
table-over = 이 이야기는 끝났습니다. /play로 새로 시작하세요.
table-stopping = 이 테이블은 시작하거나 멈추는 중입니다. 잠시 뒤 다시 시도하세요.
table-paused = 테이블이 일시 정지 중입니다. /session resume으로 재개한 뒤 행동하세요.
table-already-paused = 이미 일시 정지 중입니다. /session resume으로 재개하세요.
table-not-paused = 일시 정지 상태가 아니어서 재개할 것이 없습니다.
table-finishing = 지난 이야기를 아직 올리는 중입니다. 잠시 뒤 다시 시도하세요.
seat-unknown = “{ $name }” 캐릭터는 없습니다. 다음에서 고르세요: { $known }
seat-name-invalid = 캐릭터 이름은 1~{ $max }자여야 하고 “{ $gm }”일 수 없습니다.
seat-taken = { PARTICLE($seat, "은", "는") } 다른 사람이 맡고 있습니다. 다른 캐릭터를 고르거나 새로 만드세요.
seat-none-free = 빈 캐릭터가 없습니다. /join의 new 옵션으로 새로 만드세요.
seat-not-written = 캐릭터를 만드는 중입니다. 소개가 끝난 뒤 다시 시도하세요.
seat-already-yours = 이미 { PARTICLE($seat, "을", "를") } 맡고 있습니다. 바꾸려면 먼저 /leave 하세요.
seat-not-held = 맡은 캐릭터가 없습니다. /join으로 참가하세요.
seat-reserved = { PARTICLE($seat, "은", "는") } { $minutes }분 더 원래 담당자를 위해 비워 둡니다. 다른 캐릭터를 고르거나 새로 만드세요.
seat-being-written = 새 캐릭터를 만드는 중입니다. 완성되면 자리에 앉습니다.
seat-empty = { PARTICLE($seat, "을", "를") } 맡은 사람이 없습니다.
seat-barred = 호스트가 자리를 비우게 했습니다. { $minutes }분 뒤에 다시 참가할 수 있습니다.
seat-already-made = 이 이야기에서 이미 캐릭터를 만들었습니다. 비어 있는 캐릭터를 맡으세요.
turn-not-open = 지금은 GM이 이야기하는 중이라 당신 차례가 아닙니다. 차례가 오면 행동하세요.
turn-taken = { PARTICLE($seat, "은", "는") } 이번 라운드에 이미 행동했습니다. 다음 차례에 행동하세요.
turn-in-lobby = 이야기가 아직 시작되지 않았습니다. 호스트가 시작한 뒤에 행동하세요.
action-empty = 행동이 비어 있습니다. 시도할 일을 적거나 /pass를 쓰세요.
action-too-long = 행동이 { $length }자입니다. { $max }자 이내로 줄이세요.
action-repeated = 그 행동은 이미 접수되었습니다. 바꾸려면 다른 내용을 보내세요.
action-revised-enough = 행동은 한 라운드에 { $max }번까지 바꿀 수 있습니다. 지금 행동으로 진행합니다.
host-only = 이야기를 시작한 사람이나 서버 관리 권한이 있는 사람만 할 수 있습니다. 그분께 부탁하세요.
host-or-player-only = 플레이어, 이야기를 시작한 사람, 서버 관리 권한이 있는 사람만 할 수 있습니다. /join으로 참가하세요.
discord-permissions-missing = 여기서 진행하려면 다음 권한이 필요합니다: { $missing }. 관리자에게 요청하세요.

stale = 그것은 이야기의 지난 시점용입니다. 채널 맨 아래의 패널을 쓰세요.

text-empty = 내용이 비어 있습니다. 몇 마디 적어 주세요.
text-too-long = { $length }자입니다. { $max }자 이내로 줄이세요.

party-full = 일행은 { $max }명까지입니다. 기존 캐릭터를 맡으세요.

character-and-new = 캐릭터 지정, 새 캐릭터 설명, 카드 중 하나만 고르세요.

image-unusable = 그 이미지는 쓸 수 없습니다. 손상되었거나 PNG, JPEG, WebP, GIF가 아닙니다. 그중 하나로 저장하세요.
image-too-large = 그 이미지는 { $megabytes } MB를 넘습니다. 크기를 줄이세요.
image-too-many-pixels = 그 이미지는 화소가 너무 많습니다. { $max }메가픽셀(JPEG는 { $photo }메가픽셀) 이하로 줄이세요.

talk-cooldown = 잠시 쉬어 갑시다. { $seconds }초 뒤에 다시 말할 수 있습니다.
talk-unanswered = 지난 말에 답하는 중입니다. 그 뒤에 다시 시도하세요.

consent-not-yours = { $seat }의 담당자만 답할 수 있습니다.

twist-spectators-only = 전개 제안과 투표는 관객용입니다. 플레이어는 /act를 쓰세요.
twist-already-yours = 이번 투표에 이미 당신의 안이 있습니다. 투표가 끝난 뒤 제안하세요.
twist-ballot-full = 후보가 이미 { $max }개입니다. 투표하고, 당신의 안은 다음에 내세요.
twist-already-voted = 그 안에 낸 표는 이미 집계되었습니다.
twist-too-late = 마지막 라운드라 전개를 넣을 수 없습니다. 다음 이야기에서 제안하세요.

skip-nothing = 기다리는 사람이 없어 건너뛸 것이 없습니다.

rewind-nothing = 아직 진행한 라운드가 없어 되돌릴 것이 없습니다.
rewind-under-way = 직전 되돌리기를 반영하는 중입니다. 채널을 확인한 뒤 다시 시도하세요.

correction-empty = 고칠 내용(HP, 주거나 뺄 아이템, 능력치)을 지정하세요.
correction-half-a-stat = 능력치와 값을 모두 지정하세요.
correction-out-of-range = HP는 0부터 { $max }까지입니다.
correction-item-held = { PARTICLE($item, "은", "는") } 이미 일행에게 있습니다. 먼저 가진 캐릭터에게서 빼세요.
correction-item-lacking = { $seat }에게는 “{ $item }” 아이템이 없습니다. /sheet로 확인하세요.

admin-only = 서버 관리 권한이 있는 사람만 할 수 있습니다.

intent-missing = 일반 메시지를 읽을 수 없습니다. 운영자가 Message Content 인텐트를 켜고 TABLEKEEP_MESSAGE_CONTENT를 설정해야 합니다.
intent-refused = TABLEKEEP_MESSAGE_CONTENT는 있지만 Message Content 인텐트가 꺼져 있습니다. Developer Portal에서 켜거나 설정을 지우세요.

thread-impossible = 스레드는 텍스트 채널에서만 열 수 있습니다. 여기서 하려면 그 옵션을 빼세요.
thread-refused = 스레드를 열 수 없습니다({ $cause }). 여기서 하려면 그 옵션을 빼세요.

export-too-large = 이 이야기는 너무 커서 첨부할 수 없습니다. 운영자가 “tablekeep export { $id } --format html” 명령으로 내보낼 수 있습니다.
