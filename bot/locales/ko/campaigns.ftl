### Checking, importing, writing and managing campaigns. $where is a file, and often a line.

campaign-wants-text = { $where }: “{ $name }”에는 글이 와야 합니다. 콜론이 있거나 괄호로 시작하면 따옴표로 감싸세요.
campaign-scene-unreachable = { $where }: “{ $name }” 장면에 도달할 수 없습니다. 시도할 수 있는 도전에 “goto: { $name }”를 넣거나 다른 장면의 “ways”에 더하세요.
campaign-ending-unreachable = { $where }: “{ $name }” 결말에 도달할 수 없습니다. 시도할 수 있는 도전이나 실제로 진행되는 시계에 “ending: { $name }”를 넣으세요.
campaign-item-too-late = { $where }: 이 시점에는 “{ $name }”을(를) 가질 수 없습니다. 더 일찍 주거나 이 장면으로 돌아오는 길을 만드세요.
campaign-item-too-few = { $where }: 이 시점에 “{ $name }”은(는) { $suggestion }개까지만 모을 수 있습니다. count를 줄이거나 이를 주는 도전을 늘리세요.
campaign-secret-untold = { $where }: 경고: “{ $name }”의 비밀을 밝히는 도전이 없습니다. 도전에 “reveal: { $name }”를 넣거나 즉흥 진행에 맡기세요.
campaign-lore-too-long = { $where }: 설정 자료는 모두 합쳐 { $name }자까지입니다. 일부를 빼세요.
campaign-file = { $where }: “{ $name }”을(를) 쓸 수 없습니다. { $why }
campaign-more = 문제가 더 있습니다. 위의 것부터 고치세요.
campaign-sound = “{ $title }”: 플레이할 수 있습니다.
campaign-contents = 장면: { $scenes }, 캐릭터: { $cast }, 설정 자료: { $lore }(GM 전용 { $secret }), 라운드: { $rounds }.
forecast = 시뮬레이션 { $sessions }회의 승률은 { $wins }입니다. 전체 { $rounds }라운드 중 절반은 { $median }라운드 안에 끝났고, 80%는 { $short }~{ $long }라운드가 걸렸습니다.
forecast-endings = 결말: { $endings }.
forecast-defeat = 전멸
forecast-out_of_rounds = 시간 초과
forecast-finished = 결말 없음
forecast-dead-end = { $share }에서 “{ $scene }”에 더 해 볼 일이 없었습니다. 나아갈 길이나 돌아갈 길을 더하세요.
forecast-open = 승리 결말이 없어 시뮬레이션하지 않았습니다. 최대 { $rounds }라운드입니다.
forecast-too-long = 세션이 길어 제한 시간 안에 시뮬레이션하지 못했습니다. 최대 { $rounds }라운드입니다.

## Files.

file-encoding = { $where } 파일의 인코딩을 알 수 없습니다. UTF-8로 저장하세요.
file-too-large = { $where } 파일이 { $megabytes } MB를 넘습니다. 더 작게 만드세요.
file-outside = “{ $name }” 경로는 캠페인 폴더 밖을 가리킵니다. 파일을 폴더 안으로 옮기세요.
file-missing = 캠페인 폴더에 “{ $name }” 파일이 없습니다. 파일과 함께 올리려면 폴더를 zip으로 묶으세요.
archive-too-large = { $where }에 파일이 { $files }개를 넘거나, 풀면 { $megabytes } MB를 넘습니다. 일부를 빼세요.
archive-damaged = { $where } 파일은 손상되었거나, 암호가 걸렸거나, 일반 zip이 아닙니다. 다시 압축하세요.
archive-no-campaign = { $where }에 campaign.yaml이 없습니다. 추가하세요.
archive-ambiguous = { $where }에 캠페인이 여럿 있습니다: { $names }. 하나만 남기세요.
lore-kind-unknown = “{ $name }” 파일은 .md, .txt, .pdf, .docx가 아닙니다. 그중 하나로 저장하세요.
lore-empty = “{ $name }”에 글이 없습니다. 스캔한 PDF는 먼저 문자 인식을 해야 합니다.
lore-pdf-too-long = “{ $name }” 파일은 { $max }쪽을 넘거나 읽는 데 1분 넘게 걸립니다. 나누어 주세요.
lore-damaged = “{ $name }” 파일은 손상되었거나 암호가 걸려 있습니다. 다시 내보내거나 텍스트로 저장하세요.
output-exists = { $path }이(가) 이미 있습니다. 다른 --output을 지정하세요.
output-needs-a-folder = 이 캠페인에는 이미지나 문서가 있어 { $path }에 담을 수 없습니다. --output에 폴더나 .zip을 지정하세요.
output-unwritable = { $path }에 쓸 수 없습니다: { $cause }

## Importing.

import-unknown = “{ $name }” 파일은 캠페인, 캐릭터 카드, 로어북, World Info, 코코포리아 캐릭터, 설정 문서 중 어느 것도 아닙니다.
import-no-card = “{ $name }” 안에 캐릭터 카드가 없습니다. 이미지를 편집하거나 다시 저장하면 카드가 사라지니 원본 파일을 쓰세요.
import-card-damaged = “{ $name }” 안의 카드가 손상되었습니다. 다시 내보내세요.
import-not-json = { $where }: 올바른 JSON이 아닙니다({ $why }). 다시 내보내세요.
import-too-complex = “{ $name }” 파일은 너무 깊게 중첩되었거나 너무 긴 수가 들어 있습니다.
import-nameless = “{ $name }”의 카드에 이름이 없습니다. 이름을 붙여 다시 내보내세요.
import-empty = “{ $name }”에는 켜져 있고 내용이 있는 항목이 없습니다.
import-name-taken = 이 이야기에는 이미 “{ $name }”이(가) 있습니다. 한쪽 이름을 바꾸세요.
import-party-full = 파티는 { $max }명까지입니다. 먼저 한 명을 빼세요.
import-lore-full = 설정 자료는 { $entries }개, 모두 { $characters }자까지입니다. 먼저 일부를 빼세요.
import-needs-a-campaign = 설정 자료는 캠페인에 붙입니다. 어느 캠페인에 넣을지 지정하세요.
import-into-needs-output = --into는 읽은 캠페인을 바꾸지 않습니다. --output으로 저장할 곳을 지정하세요.
import-premise = { $name }의 새로운 모험.
import-user = 나그네
import-someone = 누군가

## Writing and editing.

style-too-long = 장르나 분위기가 { $length }자입니다. { $max }자 이내로 줄이세요.
section-story = 이야기
section-cast = 캐릭터 { $number } { $name }
section-scenes = 장면 { $number } { $name }
section-lore = 설정 자료 { $number } { $name }
section-add-cast = 캐릭터 추가
section-add-scenes = 장면 추가
section-add-lore = 설정 자료 추가
section-unknown = “{ $name }” 부분은 이제 없습니다. /campaign edit로 다시 여세요.
section-not-generated = 이 부분만 다시 생성할 수는 없습니다. 직접 편집하세요.
edit-key-kept = “{ $name }”은(는) 여기서 설정할 수 없습니다. 메뉴에서 그 부분을 고르거나 파일과 함께 올리세요.
field-title = 제목
field-premise = 줄거리
field-quest = 임무
field-past = 일행의 과거
field-name = 이름
field-description = 설명
field-voice = 말투
field-secret = 비밀
field-hint = 힌트
field-text = 본문
field-gm = 게임 마스터
field-rest = 나머지 (YAML)
audience-public = 공개: 누구나 알아도 됨
audience-gm = 게임 마스터 전용
draft-progress = 쓰는 중 ({ $number }/{ $of }): { $part }…
draft-unsaved = { $name } · 초안입니다. 보관되지만 저장하기 전에는 플레이에 쓰이지 않습니다.
draft-saved = { $name } · 저장된 뒤로 바뀐 것이 없습니다.
draft-imported = 초안에 추가했습니다. 저장하지 않은 다른 변경도 있습니다.
draft-busy = 이 캠페인은 쓰거나 저장하는 중입니다. 끝난 뒤 다시 하세요.
draft-changed = 그 부분은 표시된 뒤에 바뀌었습니다. 메뉴에서 다시 고르세요.
draft-interrupted = { $why } 지금까지 쓴 내용은 남아 있습니다. /campaign edit { $name } 명령으로 이어 가세요.
forecast-running = 시뮬레이션 중…
new-menu = r N은 N번(1~{ $max }) 다시 생성, e N은 편집, Enter는 끝내기:
new-saved = 저장했습니다. “tablekeep play { $path }” 명령으로 플레이하세요.

## A server's campaigns.

campaign-row = { $name } · { $title } · { $state ->
    [bundled] 기본 제공
    [draft] 초안
    [changed] 저장됨(저장하지 않은 변경 있음)
   *[saved] 저장됨
}
campaign-spoiler-free = 스포일러는 없습니다. 전부 보려면 /campaign edit를 쓰세요.
campaign-saved = 저장했습니다. /play campaign:{ $name } 명령으로 시작하세요.
campaign-downloaded = 본인에게만 보입니다. 파일에는 모든 비밀과 결말이 들어 있습니다.
campaign-delete-sure = “{ $name }”을(를) 완전히 삭제할까요? 진행 중인 이야기는 계속됩니다. 먼저 /campaign download로 사본을 받을 수 있습니다.
campaign-deleted = 삭제했습니다.
campaign-bundled = “{ $name }”은(는) Tablekeep에 기본으로 들어 있어 삭제할 수 없습니다.
campaign-gone = 이 서버에는 그 캠페인이 이제 없습니다. /campaign list를 확인하세요.
campaign-exists = 이 서버에는 이미 “{ $name }”이(가) 있습니다. 바꾸려면 campaign 옵션에 지정해 다시 올리고, 아니면 제목을 바꾸세요.
campaigns-too-many = 서버에는 캠페인을 { $max }개까지 둘 수 있습니다. 먼저 하나를 삭제하세요.
upload-unreadable = Discord에서 “{ $name }” 파일을 받지 못했습니다. 다시 올리세요.
download-too-large = 이 캠페인은 너무 커서 보낼 수 없습니다. /campaign edit로 그림이나 자료를 줄이세요.
command-campaign = 이 서버의 캠페인을 만들고 관리합니다
command-campaign-list = 캠페인 목록을 봅니다
command-campaign-show = 캠페인을 스포일러 없이 봅니다
command-campaign-create = 아이디어로 캠페인 전체의 초안을 만듭니다
command-campaign-edit = 캠페인의 각 부분을 보고, 다시 생성하고, 편집합니다
command-campaign-upload = 캠페인, 캐릭터 카드, 로어북, 설정 문서를 올립니다
command-campaign-download = 캠페인 파일을 비공개로 받습니다
command-campaign-delete = 이 서버의 캠페인을 삭제합니다
option-which = 어느 캠페인인지
option-idea = 이야기의 내용을 한두 문장으로
option-genre = 예: 도둑 이야기, 괴담, 우주 서부극
option-tone = 예: 포근함, 암울함, 소동극
option-party = 플레이어 캐릭터 수 (기본: 3)
option-length = 줄거리나 continue와 함께: 하룻저녁에 끝나는 단편인지, 끝이 없는 캠페인인지
option-file = 시나리오나 설정 자료(Markdown·텍스트·PDF·Word), YAML, zip, 카드, 로어북
option-target = 바꿀 캠페인, 또는 카드나 자료를 넣을 캠페인
option-audience = 문서를 설정 자료로 추가하고 알아도 되는 사람을 정함 (기본: GM만, 로어북은 모두)
menu-section = 부분 고르기
button-draft-edit = 편집
button-draft-rewrite = 다시 생성
button-draft-remove = 빼기
button-draft-finish = 빈 곳 쓰기
button-draft-save = 저장
button-draft-discard = 변경 버리기
button-draft-delete = 삭제
campaign-key-stray = { $where }: “{ $name }”은(는) 값이 없고 키도 아닙니다. 중괄호 안에서는 쉼표가 든 글을 따옴표로 감싸세요.
lore-skipped = { $where }: 경고: “{ $name }” 파일은 읽지 않습니다. 설정 자료는 .md, .txt, .pdf, .docx이고 로어북은 가져오기를 해야 합니다.
campaign-comment = { $where }: 이 줄은 “{ $name }”부터 주석이 됩니다. 글을 따옴표로 감싸거나 주석을 다른 줄로 옮기세요.
campaign-text-cut = { $where }: 경고: 이 줄은 “{ $name }”부터 주석이 되어 글에서 빠집니다. 글을 따옴표로 감싸거나 주석을 다른 줄로 옮기세요.
campaign-word-lost = { $where }: 경고: “{ $name }” 부분은 YAML의 태그나 앵커로 읽혀 글에서 빠집니다. 글을 따옴표로 감싸세요.
campaign-pattern = { $where }: 경고: 키 “{ $name }”은(는) 올바른 정규 표현식이 아니거나 반복이 너무 많아서, 이 글자 그대로일 때만 일치합니다. 괄호의 짝을 확인하고, 글자로 쓰려는 기호 앞에는 백슬래시를 붙이세요.
campaign-sign = { $where }: 글 첫머리의 “{ $sign }” 기호는 YAML 문법으로 읽힙니다. 글 전체를 따옴표로 감싸세요.
campaign-quote = { $where }: 글이 따옴표({ $sign })로 시작해서 YAML은 다음 따옴표에서 글이 끝난다고 봅니다. 글 맨 끝에서 따옴표를 닫거나, 글 전체를 다른 종류의 따옴표로 감싸세요.
campaign-bracket = { $where }: 여기서 연 괄호가 { $line }번째 줄에서도 닫히지 않았습니다. 괄호를 닫고, #이나 쉼표가 든 글은 따옴표로 감싸세요.
campaign-backslash = { $where }: 큰따옴표 안에서는 역슬래시가 이스케이프로 읽힙니다. 작은따옴표를 쓰거나 두 번 적으세요.
campaign-fence = { $where }: 이 줄은 Markdown 코드 펜스입니다. 펜스 사이의 줄만 남기세요.
campaign-tab = { $where }: 이 줄은 탭으로 들여썼습니다. YAML에서는 공백을 쓰세요.
campaign-two-documents = { $where }: “---”부터는 다른 문서가 됩니다. 캠페인은 문서 하나이므로 이 줄을 지우세요.
campaign-control = { $where }: 이 줄에 보이지 않는 제어 문자({ $code })가 있습니다. 지우세요.
campaign-is-an-import = “{ $name }” 파일은 { $kind } 형식이지만 캠페인은 YAML입니다. 문서나 캐릭터 카드는 “tablekeep campaign import”로 가져오세요.
import-is-a-campaign = “{ $name }” 파일은 설정 자료가 아니라 캠페인입니다. 검사하거나 플레이하세요.
edit-key-doubled = “{ $name }”에는 따로 칸이 있습니다. 거기에 쓰세요.
discord-more-campaigns = -# 더 있습니다. /play의 campaign 옵션에서 찾으세요.

## Open regions.

campaign-region-contents = 인물: { $people }, 사실: { $facts }(숨김 { $hidden }), 퀘스트: { $quests }, 시계: { $clocks }.
forecast-region = 자유롭게 돌아다니는 지역이고 행동은 그때그때 GM이 판정하므로 시뮬레이션하지 않았습니다. 최대 { $rounds }라운드입니다.
forecast-no-scenes = 장면이 없으므로 고성능 모델은 플레이할 때 지역을 준비합니다. 아래는 소형 모델의 줄거리로 낸 결과입니다.
length-one-shot = 단편
length-campaign = 캠페인
length-without-premise = 길이는 줄거리로 만드는 새 이야기에서만 고를 수 있습니다. 이미 쓰인 캠페인에는 길이가 정해져 있습니다.
button-long-premise = 줄거리로 긴 캠페인 시작하기
section-region = 지역
section-facts = { $kind ->
    [secret] 비밀
   *[fact] 사실
} { $number } { $name }
section-quests = 퀘스트 { $number } { $name }
section-add-facts = 사실이나 비밀 추가
section-add-quests = 퀘스트 추가

## Previews, for a campaign's author.

preview-length = { $length }, 최대 { $rounds }라운드, { $hour }시부터.
preview-unprepared = 주변 지역은 아직 쓰이지 않았습니다.
preview-clock = { $title }({ $size }칸)
preview-timed-clock = { $title }({ $time } 뒤에 가득 참)
preview-hidden-clock = 플레이어에게는 보이지 않습니다.
preview-minutes = { $count }분
preview-hours = { $count }시간
preview-days = { $count }일
preview-aside = { $name }({ $text })
preview-score = { $score }점 이상
preview-no-roll = 판정 없음
preview-easy = 쉬움
preview-normal = 보통
preview-hard = 어려움
preview-weak = 약함
preview-ordinary = 보통
preview-tough = 강함
preview-deadly = 치명적
preview-hostile = 적대적
preview-wary = 경계
preview-neutral = 중립
preview-friendly = 우호적
preview-loyal = 충직
preview-win = 승리
preview-loss = 패배
preview-item = “{ $value }” 획득
preview-clue = 단서 “{ $value }”
preview-reveal = { $value }의 비밀이 드러남
preview-harm = HP { $value } 잃음
preview-heal = HP { $value } 회복
preview-sanity = 이성 판정({ $value })
preview-condition = { $rounds }라운드 동안 { $value }
preview-dies = { $value } 사망
preview-tick = “{ $value }” 진행
preview-goto = “{ $value }” 장면으로
preview-ending = 이야기가 끝남: { $value }
field-success = 성공
field-failure = 실패
field-needs = 필요한 것
field-loot = 남기는 것
field-goal = 바람
field-carries = 소지품
field-money = 돈
field-ways = 길
field-items = 여기 있는 것
field-manner = 말투
field-wants = 원하는 것
field-goods = 물건
field-about = 관련
field-then = 그때
field-places = 장소
fact-hidden = 밝혀질 때까지 GM만 압니다.
fact-public = 누구나 압니다.
field-arrival = 도착했을 때
