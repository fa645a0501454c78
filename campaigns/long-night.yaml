format: 1
title: 동짓밤을 누가 늘였나
language: ko
premise: 옛날 옛적 어느 동짓날, 밤이 아흐레째 끝나지 않는다. 하늘을 올려다보니 누가 밤에 밤을 덧대어 꿰매 놓았다.
genre: 전래 동화
tone: 화롯가에서 듣는 옛이야기. 능청스럽게 웃기다가 끝에 가서 코끝이 찡하다.
quest: 하늘에서 늘어진 검은 실을 따라가, 마을의 마지막 불씨가 꺼지기 전에 아침을 되찾아라. 가는 길에 고개 너머 바느질집에 팥죽 한 그릇도 갖다 드려라.
past: 셋은 팥죽집 부뚜막에서 아흐레를 같이 났다. 누가 좀 가 보라는 말이 나왔을 때 자는 척을 못 한 것이 이 셋이다.
rounds: 16
gm:
  name: 이야기 할멈
  description: 군밤을 까며 이야기하는 할머니. "그랬더란다" 하는 말투에 흉내말을 곧잘 섞는다.
cast:
  - name: 끝순이
    pronouns: 그녀
    role: protagonist
    description: 팥죽집 일곱째 딸. 날이 밝아야 열두 살이 되는데 아흐레째 열한 살이다.
    voice: 야무지고 빠르다. 호랑이한테도 외상값을 따진다.
    greeting: 새알심을 백 개나 먹었는데 왜 나이를 안 먹냐고요!
    secret: 동짓날 저녁에 가야 했던 바느질집 팥죽 심부름을 빼먹었다. 고갯길이 무서워서 다녀왔다고 거짓말했다.
    stats: {might: 0, agility: 0, wits: 2, charm: 1}
    items: [팥죽 한 그릇]
  - name: 먹쇠
    pronouns: 그
    role: sidekick
    description: 소금 두 가마를 지고도 뛰는 소금 장수. 제 그림자에는 놀란다.
    voice: 느릿한 충청도 말씨.
    greeting: 냅둬유, 언젠간 밝겄쥬. ……근디 방금 뭐가 부스럭했슈?
    secret: 날이 밝으면 바느질집 딸이 타고 갈 가마를 메기로 했다. 삯은 벌써 엿 사 먹는 데 다 썼다.
    stats: {might: 2, agility: 0, wits: 0, charm: 1}
    items: [지게]
  - name: 볏 선생
    pronouns: 그
    role: sidekick
    description: 해는 제가 불러야 뜬다고 믿는 늙은 수탉. 아흐레를 울어 목이 쉬었다.
    voice: 쉰 목소리의 양반 말투. 놀라면 꼬꼬댁 소리가 샌다.
    greeting: 어험. 해가 요즘 버릇이 없구나. 내 친히 가서 꾸짖겠노라.
    secret: 지난여름 늦잠을 잔 날에도 해가 멀쩡히 뜨는 것을 보았다. 그 뒤로 쓸모없는 닭이 될까 봐 겁이 난다.
    stats: {might: 0, agility: 2, wits: 0, charm: 1}
clocks:
  ember: {title: 사위어 가는 불씨, size: 8, ending: dark}
  sleep: {title: 쏟아지는 잠, size: 5, ending: asleep}
scenes:
  - id: village
    title: 아흐레째 밤인 마을
    description: 달이 감나무 위에 단추처럼 달려 꼼짝 않는다. 하늘에서 내려온 검은 실 한 올이 까치집에 엉켜 있고, 동구 밖 장승은 하품을 한다.
    secret: 하늘에 덧댄 것은 여름밤들이다. 누가 내년 여름밤을 조금씩 잘라다 이어 붙이고 있다.
    hint: 실 끝만 잡으면 길은 실이 안다. 감나무에 오르든지, 다 지켜본 장승에게 묻든지.
    npcs:
      - name: 장승
        pronouns: 그
        description: 눈꺼풀이 없어 아흐레를 뜬눈으로 새운 천하대장군.
        manner: 호통으로 시작해서 신세타령으로 끝난다.
        secret: 사실 어둠이 무섭다. 부릅뜬 눈은 삼백 년 전 첫날 밤에 놀라서 굳은 것이다.
    challenges:
      - id: tree
        title: 감나무에 올라 실 끝을 푼다
        check: agility
        success: {item: 검은 실}
        failure: {harm: 1}
      - id: post
        title: 장승의 하소연을 들어 준다
        check: charm
        success: {item: 검은 실, reveal: 장승}
        failure: {tick: sleep}
      - id: sky
        title: 하늘의 바늘땀을 살펴본다
        check: wits
        success: {reveal: village, clue: 한겨울 하늘의 기운 자리에서 개구리 소리가 새어 나온다.}
        failure: {tick: ember}
      - id: pass
        title: 실을 따라 고갯길로 간다
        needs: [검은 실]
        success: {goto: pass}
      - id: market
        title: 실을 감으며 개울가 장터로 간다
        needs: [검은 실]
        success: {goto: market}

  - id: pass
    title: 호랑이 고개
    description: 집채만 한 호랑이가 길을 막고 앉아 빈 곰방대를 씹는다. 꼬리는 샘물에 얼어붙었고, 앞발에는 꽃버선을 신었다. 귀에 은빛 골무가 걸려 있다.
    hint: 호랑이는 배가 고픈 게 아니라 꼬리가 시리고 입이 심심하다.
    npcs:
      - name: 호랑이
        pronouns: 그
        description: 내일 아침까지만 담배를 참기로 산신령과 내기했다가 아흐레째 참고 있다.
        manner: '"떡 하나 주면" 하고 으르다가 뒷말을 잊는다. 옛날이야기에 약하다.'
        secret: 이가 다 빠져 죽밖에 못 먹는다. 버선은 바느질집 어멈이 지어 주었고, 그 집에서 우는 소리가 나서 아무도 못 가게 지키는 중이다.
    challenges:
      - id: tail
        title: 얼어붙은 꼬리를 뽑아 준다
        check: might
        success: {item: 은 골무, clue: 호랑이가 내준 골무는 바늘 자국으로 닳아 종잇장처럼 얇다.}
        failure: {harm: 2}
      - id: tale
        title: 곶감보다 무서운 이야기를 해 준다
        check: charm
        success: {item: 은 골무, reveal: 호랑이}
        failure: {tick: ember}
      - id: socks
        title: 꽃버선의 솜씨를 뜯어본다
        check: wits
        success: {clue: 버선의 바늘땀이 하늘의 바늘땀과 똑같이 세 땀마다 한 번 쉰다.}
        failure: {tick: sleep}
      - id: ride
        title: 호랑이 등을 타고 고개를 넘는다
        needs: [은 골무]
        success: {goto: spring}
      - id: slide
        title: 지게를 썰매 삼아 장터로 빠진다
        check: agility
        difficulty: hard
        success: {goto: market}
        failure: {harm: 1}

  - id: market
    title: 파하지 못하는 도깨비 장
    description: 날이 새야 파하는 도깨비 장이 아흐레째다. 눈 밑이 퀭한 도깨비들이 울면서 씨름을 한다. 상품은 메밀묵 한 모와 은 골무 하나.
    hint: 도깨비는 왼다리가 약하고 수수께끼에는 더 약하다. 무엇보다 집에 가고 싶어 한다.
    npcs:
      - name: 김 서방 도깨비
        pronouns: 그
        description: 몽당빗자루가 변한 씨름판 주인. 제발 헛간에 눕고 싶다.
        manner: 아무나 김 서방이라 부른다. 셋까지밖에 못 센다.
        secret: 밤을 자르는 가위를 판 것이 자기다. 어느 아낙이 "딱 하룻밤만 더" 하며 울기에 골무 하나에 넘겼다.
    challenges:
      - id: wrestle
        title: 도깨비와 씨름 한판을 벌인다
        check: might
        success: {item: 은 골무}
        failure: {harm: 2}
      - id: riddle
        title: 수수께끼 내기를 건다
        check: wits
        success: {item: 은 골무, reveal: 김 서방 도깨비}
        failure: {tick: ember}
      - id: jelly
        title: 메밀묵 한 접시를 얻어먹는다
        check: charm
        success: {heal: 2, reveal: 먹쇠}
        failure: {tick: sleep}
      - id: fire
        title: 골무를 보이고 도깨비불을 따라간다
        needs: [은 골무]
        success: {goto: spring}

  - id: spring
    title: 해가 기다리는 샘
    description: 산 밑 샘에 해가 턱까지 잠겨 퉁퉁 불어 있다. 머리 위 하늘이 꿰매져 못 나가는 것이다. 김 서린 벼랑 꼭대기에 불 켜진 초가가 보인다.
    hint: 벼랑을 오르려면 줄이 있어야 한다. 햇살은 꼬면 동아줄이 되고, 샘 바닥에도 한 타래 가라앉아 있다.
    npcs:
      - name: 해님
        pronouns: 그녀
        description: 수건을 머리에 얹은 부끄럼 많은 해. 난생처음 쉬어 본다.
        manner: 쳐다보면 눈부시게 군다. 수탉 쪽을 자꾸 흘끔거린다.
        secret: 혼자서도 뜰 수는 있다. 그래도 닭이 불러 주지 않은 날은 아무도 안 기다리는 것 같아 하루 종일 흐렸다.
    challenges:
      - id: ask
        title: 해님을 달래 햇살 한 줌을 얻는다
        check: charm
        success: {item: 햇살 동아줄, reveal: 해님}
        failure: {tick: sleep, reveal: 볏 선생}
      - id: dive
        title: 뜨거운 샘에서 햇살 타래를 건진다
        check: agility
        success: {item: 햇살 동아줄}
        failure: {harm: 1, tick: ember}
      - id: rope
        title: 동아줄을 걸고 벼랑을 오른다
        needs: [햇살 동아줄]
        success: {goto: yard}
      - id: climb
        title: 맨손으로 언 벼랑을 오른다
        check: might
        difficulty: hard
        success: {goto: yard}
        failure: {tick: ember}

  - id: yard
    title: 바느질집 마당
    description: 빨랫줄마다 잘라 온 밤이 널려 반딧불이 뚝뚝 듣는다. 마당에는 눈 쌓인 꽃가마. 방문은 꿰매져 있고, 커다란 가위가 거위처럼 돌아다닌다.
    hint: 문을 꿰맨 실은 그 가위로만 끊긴다. 가마 안의 새색시는 가위 다루는 법을 안다.
    npcs:
      - name: 분이
        pronouns: 그녀
        description: 날이 밝으면 바다 건너로 시집갈 바느질집 외동딸. 연지를 아홉 번 고쳐 찍었다.
        manner: 씩씩하게 웃다가 방문 쪽을 보면 말이 없어진다.
        secret: 신랑이 좋아서 가는 시집이다. 그런데 어머니 혼자 밥 먹을 것이 걸려, 밤마다 몰래 바늘귀에 실을 꿰어 놓은 것이 자기다.
    challenges:
      - id: bride
        title: 가마 속 분이에게 말을 붙인다
        check: charm
        success: {item: 밤 가위, reveal: 분이}
        failure: {tick: ember}
      - id: scissors
        title: 달아나는 가위를 붙잡는다
        check: agility
        success: {item: 밤 가위}
        failure: {tick: ember}
      - id: kitchen
        title: 부엌을 들여다본다
        check: wits
        success: {reveal: 끝순이, clue: "밥상에 수저 두 벌이 놓인 채, 오지 않은 팥죽 자리만 비어 있다."}
        failure: {tick: sleep}
      - id: door
        title: 방문의 실밥을 자르고 들어간다
        needs: [밤 가위]
        success: {goto: room}

  - id: room
    title: 밤을 깁는 방
    description: 밤하늘이 들창으로 흘러들어 방바닥에 이불처럼 쌓였다. 그 한가운데서 어멈이 맨손가락으로 바느질을 한다. 돌아보지도 않고 말한다. "한 땀만 더."
    hint: 손이 멈춰야 말이 들린다. 팥죽은 아직 따뜻하고, 잘라 낸 밤은 버리지 않아도 된다.
    npcs:
      - name: 바느질 어멈
        pronouns: 그녀
        description: 찢어진 것이면 구름도 깁는다는 삯바느질꾼. 눈이 빨갛다.
        manner: 혼수 이불이 덜 됐다고만 한다. 딸 이야기가 나오면 손이 빨라진다.
        secret: 이불은 첫날 다 지었다. 딸과 마지막 팥죽을 먹으며 잘 가라고 하려 했는데, 팥죽이 오지 않아 그 말을 아직 못 했다.
    challenges:
      - id: thimble
        title: 부르튼 손가락에 골무를 끼워 드린다
        check: charm
        needs: [은 골무]
        success: {item: 어멈의 바늘, reveal: 바느질 어멈}
        failure: {tick: ember}
      - id: help
        title: 곁에 앉아 바느질을 거든다
        check: agility
        success: {item: 어멈의 바늘, clue: 어멈은 아흐레를 벌어 놓고도 바느질하느라 딸 얼굴을 한 번도 못 보았다.}
        failure: {tick: sleep}
      - id: porridge
        title: 분이를 불러 팥죽 상을 차린다
        check: charm
        needs: [어멈의 바늘]
        success: {ending: supper, reveal: 바느질 어멈}
        failure: {tick: ember}
      - id: quilt
        title: 남는 밤을 혼수 이불에 누벼 넣는다
        check: wits
        needs: [어멈의 바늘]
        success: {ending: quilt}
        failure: {tick: ember}
endings:
  supper:
    outcome: win
    text: 모녀는 팥죽 한 그릇을 아주 천천히 나눠 먹었더란다. 어멈이 "잘 가거라" 하고 이로 실을 톡 끊자, 볏 선생이 쉰 목으로 울고 해가 벌겋게 불은 얼굴로 떠올랐지. 끝순이는 드디어 열두 살이 되었고, 그 뒤로 날마다 고개 너머에 죽 심부름을 갔단다. 여름밤이 짧은 건 그때 잘라 쓴 탓이란다.
  quilt:
    outcome: win
    text: 아흐레 밤을 차곡차곡 누벼 이불 두 채를 지으니 훤히 동이 텄더란다. 한 채는 가마에 싣고 한 채는 어멈이 덮었는데, 본디 한 밤이라 덮고 누우면 바다 건너 딸과 도란도란 말이 통했다지. 멀리 있는 사람을 꿈에 만나는 건 그 이불 솜이 날려서란다. 끝순이는 밀린 나이를 먹고 체했고.
  dark:
    outcome: loss
    text: 마지막 불씨가 폭 꺼지자 마을 사람들은 이불을 쓰고 굴로 들어가 봄까지 자기로 했더란다. 그러다 털이 숭숭 나서 곰이 되었지. 지금도 그 산에는 팥죽 냄새만 나면 깨어나 저는 열두 살이라고 우기는 곰이 하나 있단다.
  asleep:
    outcome: loss
    text: 잠깐 눈만 붙이자던 셋은 그만 밤 자락에 싸여 하늘에 함께 꿰매졌더란다. 겨울 새벽 동쪽을 보렴. 지게 진 별, 죽 그릇 든 별, 입 벌린 닭 별이 나란하지. 아침은 어찌 왔느냐고? 그건 딴 집 닭이 한 일이라 나도 모른다.
lore:
  - keys: [팥죽, 새알심]
    text: 동짓날 팥죽에 새알심을 나이만큼 넣어 먹고 아침을 맞아야 한 살을 먹는다. 끝순이네 팥죽은 임자가 받을 때까지 식지 않는다.
  - keys: [도깨비]
    text: 도깨비는 메밀묵과 씨름을 좋아하고 붉은 팥을 질색한다. 날이 새면 빗자루나 부지깽이로 돌아가 푹 쉰다.
  - keys: [불씨]
    text: 마을의 땔감은 이레째에 떨어졌다. 지금은 훈장님의 회초리를 때고 있어서 아이들만은 불만이 없다.
