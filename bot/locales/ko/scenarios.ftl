### Compiling a scenario from its document.

scenario-gm = 시나리오에 충실한 진행자. 묘사는 더하되 사실은 더하지 않는다.
scenario-conversion = 이 테이블에서의 수치 환산 (작가의 글이 아님)
scenario-estimate = “{ $name }” 파일을 시나리오로 읽어 들이려면 모델 호출 { $calls }회, 전송 약 { $sent } 토큰, 출력 약 { $written } 토큰이 듭니다.
scenario-compiled-before = “{ $name }” 파일은 이미 읽어 들였으므로 토큰이 들지 않습니다.
scenario-go-on = 계속할까요?
scenario-progress = 시나리오를 읽는 중: { $of }개 중 { $done }개 완료.
scenario-kept = 읽기가 멈췄습니다. 읽은 부분은 남아 있으므로 같은 파일이면 이어서 진행합니다.
scenario-declined = 아무것도 읽어 들이지 않았습니다.
scenario-or-lore = “{ $name }” 파일은 설정 자료가 아니라 플레이할 시나리오인가요?
scenario-read-as-lore = “{ $name }” 파일은 설정 자료로 읽습니다. 플레이할 시나리오라면 --kind scenario를 붙이세요.
scenario-which = “{ $name }” 파일은 이 캠페인의 설정 자료인가요, 아니면 캠페인을 대신할 시나리오인가요? 설정 자료는 묘사에 나올 수 있으니 진상이 담긴 글은 시나리오로 하세요.

## The report.

scenario-contents = 장소 { $places }, 인물 { $people }, 단서 { $clues }, 낭독문·자료 { $texts }, 핸드아웃 { $handouts }, 시각 이벤트 { $events }, 적 { $foes }, 결말 { $endings }.
scenario-rules-kept = 원래 규칙({ $rules }) 그대로 { $party }명이 플레이합니다.
scenario-rules-converted = 수치를 { $rules } 규칙으로 환산해 { $party }명이 플레이합니다.
scenario-problems = 이해하지 못한 점: { $count }건. GM은 여전히 전문을 참조하며, 내용은 전체 보고서에 있습니다.
scenario-no-problems = 이해하지 못했다고 보고된 점은 없습니다.
scenario-problem-no-place = 장소를 하나도 확인하지 못해 GM이 도입부를 즉흥으로 만들고 본문을 찾아가며 진행합니다.
scenario-problem-name = “{ $about }”: 본문에 없어 뺐습니다.
scenario-problem-quotation = “{ $about }”로 시작하는 인용을 찾지 못해 원문 그대로 보여 줄 수 없습니다.
scenario-problem-way = 행선지를 찾지 못한 길: { $about }
scenario-problem-person = 배치하지 못해 GM이 등장시킬 인물: { $about }
scenario-problem-hour = 시각을 읽지 못해 GM에게 맡기는 이벤트: { $about }
scenario-problem-too-many = 장소 수가 한도에 달해 “{ $about }”: GM에게 맡깁니다.
scenario-problem-left-out = 한도를 넘어 넣지 못한 것: { $about }건
scenario-problem-unclear = { $about }
scenario-found-problems = 이해하지 못한 점
scenario-found-places = 장소
scenario-found-people = 인물
scenario-found-secrets = 진상
scenario-found-clues = 단서
scenario-found-texts = 낭독문·자료
scenario-found-handouts = 핸드아웃
scenario-found-events = 시각 이벤트
scenario-found-foes = 적
scenario-found-endings = 결말

## Refusals.

scenario-small-model = 작은 모델로는 시나리오를 진행할 수 없습니다. 운영자가 큰 모델을 설정해야 합니다(docs/services.md).
scenario-too-short = “{ $name }” 파일은 글이 너무 적어 시나리오로 읽을 수 없습니다. 스캔한 PDF는 먼저 문자 인식이 필요하고, 짧은 구상은 줄거리로 플레이할 수 있습니다.
scenario-no-answer = 시나리오 일부에 대해 모델이 쓸 만한 답을 주지 않았습니다. 다시 시도하거나 더 강한 모델을 쓰세요.
scenario-gone = 그 파일은 더 이상 남아 있지 않습니다. 다시 보내 주세요.
scenario-busy = 그 시나리오는 지금 읽어 들이는 중입니다.
scenario-alone = 시나리오는 그 자체로 하나의 이야기입니다. campaign, premise, continue, length, level은 빼 주세요.
scenario-one-document = 시나리오는 .md, .txt, .pdf, .docx 파일 하나입니다. 다른 파일은 캐릭터나 로어북이어야 합니다.
scenario-with-lore-options = 시나리오는 독립된 캠페인이 되므로 --into, --audience, --json과 함께 쓸 수 없습니다.
campaign-not-in-source = { $where }: 경고: “{ $name }…” 부분이 source의 본문과 그대로 일치하지 않습니다.

## Options, buttons and the editor.

option-scenario = 진행할 시나리오 (Markdown, 텍스트, PDF, Word)
option-scenario-rules = 시나리오를 플레이할 규칙 (기본: 원래 규칙 또는 가장 가까운 것)
option-kind = 문서가 시나리오인지 설정 자료인지
cli-spoilers = 시나리오에서 찾은 것과 이해하지 못한 점을 모두 보여 줍니다.
button-scenario-compile = 읽어 들이기
button-scenario-play = 읽어 들이고 모집 시작
button-scenario-replace = 시나리오 (캠페인 교체)
button-scenario-gm = GM 전용 설정 자료
button-scenario-public = 공개 설정 자료
button-scenario-again = 이어서
button-scenario-report = 전체 보고서 (스포일러)
section-handouts = 핸드아웃 { $name }
section-foes = 적 { $name }
section-passages = 본문 { $name }
section-add-handouts = 핸드아웃 추가
section-add-foes = 적 추가
section-add-passages = 본문 추가
field-when = 조건
scenario-no-adventure = “{ $name }” 파일은 플레이할 시나리오가 아니라 { $kind ->
    [rulebook] 규칙서
    [lore] 설정 자료
   *[other] 다른 문서
}로 보입니다. 시나리오를 주거나, 설정 자료로 캠페인에 추가하세요.
scenario-problem-ability = 능력 “{ $about }”의 수치를 읽지 못해 GM에게 맡깁니다.
