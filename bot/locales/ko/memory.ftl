### Memory, reflection, interviews and chronicles: prompts first, then what people read.

prompt-memories = 이전의 기억:
prompt-lore = 배경 자료(어울리면 쓸 것): { $text }
prompt-reminder = 이 일은 아직 끝나지 않았습니다. 지금 자신의 말로 꺼내세요: { $text }
prompt-dead = 죽어서 다시는 말하거나 움직이지 않음: { $names }.
mind-self = { $name }의 자기 인식: { $text }
mind-plan = { $name }의 계획: { $text }
mind-status = { $name }의 지금 상태: { $text }
mind-opinion = { $about }에 대한 { $name }의 생각: { $text }
mind-memory = { $name }의 기억: { $text }
approach-silent = 잠자코 있는다
weigh-request = 당신은 기록 담당입니다. 각각이 나중에 얼마나 중요할지 점수를 매기세요. 1은 풍경이나 잡담, 5는 행동이나 발견, 10은 죽음, 약속, 배신, 비밀입니다.
reflect-who = 당신은 { $name }이고, 혼자 생각에 잠겨 있습니다. 기억하는 것:
reflect-gm = 당신은 게임 마스터이고, 라운드 사이에 이야기를 돌아보고 있습니다. 기억하는 것:
reflect-question = question: 지금 자신에게 가장 중요한 질문 하나 ({ $limit }).
reflect-request = 일인칭으로 이것을 생각하세요: { $question }
    because, and_because: 가장 관련 있는 기억의 번호.
reflect-insight = insight: 거기서 내린 결론. 이름을 들어서 ({ $limit }).
reflect-myself = myself: 지금의 나는 어떤 사람인가 ({ $limit }).
reflect-plan = plan: 다음에 하려는 일 ({ $limit }).
reflect-status = status: 지금의 기분 ({ $limit }).
reflect-opinion = opinion: person으로 고른 상대를 지금 어떻게 생각하는가 ({ $limit }).
recap-request = 당신은 게임 마스터입니다. 위의 줄은 일행의 지난 모험에서 있었던 일입니다.
    previously: 연속극의 첫머리처럼, 있었던 일을 과거형으로 들려주세요 ({ $limit }).
recap-thread = { $key }: 이것은 아직 미해결(open)인가, 끝났는가(settled)? { $text }
interview-persona = 당신은 { $name }이고, 게임 밖에서 방문객과 이야기하고 있습니다. 말투: { $manner }
interview-secret = 방문객은 당신의 비밀을 이미 알고 있습니다: { $secret }
interview-nothing = 이 모험에 대해서는 아직 아무것도 보지 못했습니다.
interview-earlier = 질문 { $question }에 당신은 이렇게 답했습니다: { $answer }
interview-request = 질문: { $question }
    remembered: 위의 줄에 답이 있을 때만 yes.
    answer: 일인칭으로 하는 대답 ({ $limit }). 위의 줄에 답이 없으면 모른다고 말하고, 아무것도 지어내지 마세요.
    then: 모욕을 당하거나 작별 인사를 듣지 않는 한 stay.

## Shown to people.

interview-ended = { PARTICLE($name, "은", "는") } 대화를 끝냈다.
interview-dead = { PARTICLE($name, "은", "는") } 죽어서 더는 말할 수 없습니다.
interview-over = 그 대화는 끝났습니다. /interview로 새로 시작하세요.
interview-no-story = 여기서는 아직 플레이한 이야기가 없습니다. campaign을 지정하면 시작 전의 일행과 이야기할 수 있습니다.
campaign-and-session = --campaign과 --session 중 하나만 지정하세요.
chronicle-unfinished = 그 세션은 아직 끝나지 않았습니다. 먼저 끝내세요.
chronicle-no-party = 그 세션은 일행이 생기기 전에 끝났습니다. 새 이야기를 시작하세요.
chronicle-unknown = 이어서 할 수 있는 끝난 이야기 “{ $id }”이(가) 없습니다. 목록에서 고르세요.
embeddings-off = 임베딩이 꺼져 있어 기억과 설정 자료를 단어 검색으로만 찾습니다.
embeddings-unavailable = 임베딩을 쓸 수 없어({ $cause }) 기억과 설정 자료를 단어 검색으로만 찾습니다. TABLEKEEP_EMBEDDINGS를 확인하세요.
embeddings-fetching = 기억에 쓸 { $model } 모델을 { $folder }에 받습니다(다운로드 560 MB, 보관 300 MB). 처음 한 번뿐입니다. TABLEKEEP_EMBEDDINGS=off면 받지 않습니다.
search-nothing = 찾은 것이 없습니다.
cli-interview = 캐릭터와 이야기합니다. QUESTION이 없으면 한 줄씩 읽습니다.
cli-session = 기억하는 세션(기본: 최신).
cli-continue = 끝난 세션을 이어 합니다. 결말이 났다면 새 모험을 시작합니다(기본: 최신).
cli-campaign-search = 각 QUERY로 GM이 찾게 될 설정 자료를 보여 줍니다.
cli-limit = 쿼리마다 보여 줄 최대 개수.
cli-search-json = 쿼리별 결과를 JSON 배열로 출력합니다.
command-interview = 캐릭터와 비공개로 이야기합니다. 이야기에는 영향이 없습니다
option-interviewee = 이 채널의 이야기에 등장한 인물
option-unplayed = 대신 이 캠페인의 일행을 시작 전에 만납니다
option-continue = 이어 할 세션(일행과 세계를 이어받습니다)
button-interview = 더 묻기
command-privacy = 나에 대해 저장되는 것과 삭제 방법
button-erase = 이 서버에서 한 말 삭제
privacy = ### 개인정보
    테이블에서 입력한 글, 그에 딸린 Discord ID, 사용한 토큰 수를 저장합니다. 인터뷰는 저장하지 않습니다. { $provider ->
        [none] 글을 읽는 모델은 운영자의 장비에서 돌아갑니다.
       *[given] 글은 모델을 돌리는 { $provider }에 전송됩니다.
    }
    버튼을 누르면 이 서버에서 한 행동, 대화, 귓속말, 제안, 연출 지시와 거기서 만들어진 기억, 요약, 게임 마스터의 기록을 지우고 자리에서 일어납니다. 되돌릴 수 없습니다.
    -# 남는 것: 이미 게시된 메시지, AI의 답(내 말을 인용한 것은 제외), 가져온 줄거리와 캐릭터, 인물·장소·물건에 붙인 이름, 오늘의 토큰 수, 진행 중인 이야기의 호스트이거나 참여가 막혔거나 캐릭터를 만들었거나 비밀 핸드아웃을 읽었거나 투표 중이면 그 이야기가 끝날 때까지의 ID.
privacy-erased = 완료했습니다. 지운 줄: { $count }
interview-only-that = 그 기억을 이름을 넣어 한 문장으로 말하세요. 다른 원인, 장소, 사건을 덧붙이지 마세요.
interview-unknown = 모르겠어요. 보지도 못했고, 들은 적도 없어요.
