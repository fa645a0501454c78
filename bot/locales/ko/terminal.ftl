### The command line.

cli-tablekeep = AI 게임 마스터와 AI 플레이어가 함께하는 TRPG.
cli-verbose = 재시도와 가드가 잘라 낸 문장을 로그에 남깁니다.
cli-serve = Discord 봇을 실행합니다.
cli-play = 터미널에서 세션을 진행합니다. CAMPAIGN은 기본 캠페인의 ID, 또는 캠페인이나 시나리오의 경로입니다.
cli-premise = 줄거리 한 문장으로 새 이야기를 만듭니다.
cli-language = 플레이할 언어(기본값: 캠페인이나 줄거리의 언어).
cli-rounds = 최대 라운드 수.
cli-seed = 주사위 눈을 고정합니다.
cli-as = 이 캐릭터를 맡고, 표준 입력에서 한 줄씩 행동을 읽습니다.
cli-pace = 글 사이의 초(기본값: 길이에 따라). 0이면 기다리지 않습니다.
cli-resume = 저장된 세션을 이어 갑니다(기본값: 가장 최근).
cli-jsonl = 각 이벤트를 JSON 한 줄로 출력합니다.
cli-export = 세션의 공개 이벤트를 출력합니다(기본값: 가장 최근).
cli-format = 출력 형식.

terminal-help = 시도할 일을 입력하세요. /say, /ask, /secret, /luck, /push, /pass, /confess, /sheet, /levelup, /journal, /wrap, /leave도 쓸 수 있습니다.
terminal-saved = 세션을 저장했습니다. “tablekeep play --resume { $id }” 명령으로 이어 가세요.

embedded-chosen = 설정된 모델이 없어 내장 모델 Granite 3.3 2B를 씁니다. 한국어는 맛보기 수준입니다. 제대로 즐기려면 OPENAI_API_KEY를 설정하세요.
embedded-fetching = { $model } 모델을 { $folder }에 받습니다{ $size ->
    [default] (다운로드 최대 5 GB, 보관 1.5 GB)
   *[other] {""}
}. 처음 한 번만 하며, 중간에 멈춰도 안전합니다.
embedded-converting = 모델 준비 중
cli-campaign = 캠페인을 만들고, 검사하고, 가져옵니다.
cli-campaign-list = 기본 캠페인을 나열합니다.
cli-campaign-check = 캠페인의 모든 문제를 알리고 시뮬레이션합니다.
cli-check-json = 읽어 들인 내용을 출력하고 시뮬레이션은 건너뜁니다.
cli-campaign-schema = 캠페인 파일의 JSON Schema를 출력합니다.
cli-campaign-new = PREMISE로 캠페인 전체의 초안을 만듭니다.
cli-campaign-import = 시나리오, 캐릭터, 로어북, 설정 문서를 읽습니다.
cli-into = 이 캠페인의 사본에 추가합니다.
cli-output = 캠페인을 저장할 곳(.yaml, .zip, 폴더).
cli-import-json = 읽은 내용을 JSON으로 출력합니다.
cli-shape = 줄거리의 구조를 고정합니다.
cli-review-draft = 끝내기 전에 다시 생성하거나 편집합니다(터미널에서는 기본).
embedded-loading = 모델을 불러오는 중…
terminal-thinking = { $name } 생각 중…
terminal-seconds = { $seconds }초
