### Private play: handouts, secret actions and the debrief.

line-handout-taken = { $seat }의 핸드아웃은 { $handout }입니다.
line-clue = 단서: { $text }
line-secrets-opened = 호스트가 이야기의 비밀을 공개했습니다.
title-secret-handout = { $handout }의 비밀
title-from-the-host = 호스트의 메시지
sheet-handout = 핸드아웃: { $handout }.
sheet-handout-secret = 당신만 아는 비밀: { $secret }
sheet-unseen = 다른 사람이 모르는 소지품: { $list }

## What the storytelling roles are told.

prompt-private = (비공개, { $seats }만 알고 있음) { $text }
prompt-shown = 원문 그대로 낭독됨: { $text }
outcome-shown = 위 기록대로 글이 원문 그대로 방금 낭독되었다. 되풀이하거나 요약하지 않는다.
approach-secret = 몰래 행동한다
player-handout = 당신의 비밀 핸드아웃이다. 다른 사람이 눈치채면 안 된다. 핑계를 대고 드러내어, 또는 들키면 곤란한 일이면 몰래 그 목적을 향해 움직인다: { $text }
player-in-private = 다른 사람은 당신이 떠난 것을 모르며, 돌아갈 때까지 당신의 행동을 보지 못한다.
author-part = 이야기에서 맡은 역할이다. 쓰는 내용은 모두 여기에 맞춘다: { $part }

## Refusals.

secret-not-now = 회의, 토론, 공연 중에는 몰래 행동할 수 없습니다.
secret-needs-consent = { $seat }에게 해를 입히거나 물건을 빼앗으려면 담당자의 동의가 필요하므로 몰래 할 수 없습니다.
talk-in-private = { PARTICLE($seat, "은", "는") } 개별 장면 중이라 이 말은 모두에게 보입니다. 행동으로 쓰면 비공개로 남습니다.
handout-unknown = “{ $name }” 핸드아웃은 없습니다. 있는 것: { $known }
handout-taken = { PARTICLE($handout, "은", "는") } 이미 { $seat }의 것입니다. AI가 맡고 있다면 /join으로 그 자리를 이어받을 수 있습니다.
handout-has-one = { PARTICLE($seat, "은", "는") } 이미 핸드아웃 { PARTICLE($handout, "을", "를") } 가지고 있습니다.
handout-read-another = 이미 다른 비밀 핸드아웃을 읽었으므로 받을 수 없습니다. 호스트가 /host swap으로 허락할 수 있습니다.
handout-none-read = 그 사람은 비밀 핸드아웃을 읽지 않았으므로 빈자리에 그냥 앉을 수 있습니다.
handout-without-a-seat = --handout은 새 세션에서 --as나 --character와 함께 씁니다.

## The debrief.

debrief-truth = 진상
debrief-handouts = 비밀 핸드아웃
debrief-private = 비공개로 일어난 일
debrief-blind = 비밀 굴림
debrief-missed = 놓친 단서
debrief-endings = 다른 결말
debrief-round = { $number }라운드:
debrief-to = ({ $seats }에게)
debrief-found-by = ({ $how })
debrief-unfinished = 비밀은 이야기가 끝난 뒤(에필로그 20초 후)에만 공개할 수 있습니다.
debrief-empty = 이 이야기에는 공개할 비밀이 없습니다.
debrief-in-discord = 세션 { PARTICLE($id, "은", "는") } Discord의 테이블입니다. 호스트가 그곳에서 /host debrief를 쓰세요.
debrief-not-posted = 비밀은 공개되었지만 Discord가 게시를 거부했습니다. /session export로 읽을 수 있습니다.
cli-debrief = 끝난 이야기의 비밀을 공개합니다. 이후 내보내기에도 포함됩니다.

## Discord.

command-secret = GM만 보는 행동을 선언합니다.
command-host-tell = 한 플레이어에게 비공개로 전합니다.
command-host-swap = 비밀 핸드아웃을 읽은 사람이 다른 비밀이 있는 자리로 옮기도록 허락합니다.
command-host-debrief = 이야기가 끝난 뒤 진상, 비밀, 비공개 진행, 놓친 단서를 채널에 공개합니다.
option-tell = 그 사람만 읽을 내용
option-swapper = 자리를 바꿀 사람
option-handout = 받을 핸드아웃 (예: HO1)
menu-handout = 핸드아웃 고르기
button-debrief = 비밀 공개
panel-lobby-open = 🪑 참가자를 모집합니다. 호스트가 ‘시작’을 누르면 시작하고, 빈자리는 AI가 채웁니다.
discord-private-play = /secret은 GM만 보는 행동입니다. 비공개 진행은 이야기가 끝난 뒤 호스트가 모두에게 공개할 수 있습니다.
discord-pick-a-handout = 아래에서 핸드아웃을 고르세요. 비밀을 읽은 뒤에는 바꿀 수 없습니다.
discord-private-thread = -# 당신만을 위한 내용은 여기로 옵니다. 여기서 쓰는 /act는 비밀 행동입니다. ‘스레드 관리’ 권한이 있는 사람도 이 스레드를 읽을 수 있습니다. 이야기가 끝난 뒤 호스트가 모두에게 공개할 수 있습니다.
discord-acted-in-secret = 이 행동은 GM만 보며 결과는 따로 전달됩니다. 공격과 전투는 모두에게 보입니다. 이야기가 끝난 뒤 호스트가 공개할 수 있습니다.
discord-may-swap = 그 사람은 이제 비밀 핸드아웃이 있는 자리에 한 번 더 앉을 수 있습니다.
discord-may-debrief = 호스트는 /host debrief로 비밀을 공개할 수 있습니다.
discord-debrief-sure = 다음 내용을 여기 있는 모두에게 공개하며 되돌릴 수 없습니다: { $parts }.
discord-debrief-spoils = 이야기가 아직 결말에 이르지 않아, 이어서 하려면 스포일러가 됩니다.
discord-debriefed = 비밀을 공개했습니다. /session export에도 포함됩니다.
discord-debriefed-in-part = 비밀을 공개했습니다. 너무 많아 다 올리지 못한 것은 /session export로 읽을 수 있습니다.
privacy-private-play = 스레드 관리 권한이 있는 멤버는 당신의 비공개 스레드를 읽을 수 있습니다. 이야기가 끝나면 호스트가 비밀 행동과 핸드아웃을 모두에게 공개할 수 있지만, 귓속말은 공개되지 않습니다.
change-shaken-veiled = { $seat }의 이성이 { $by } 줄었다.
change-steadied-veiled = { $seat } 이성 { $by } 회복.
roll-percentile-veiled = 🎲 { $dice } { $skill }: { $level }.
discord-acted-while-away = 다른 사람들은 당신이 어디 있는지 모르므로, 합류할 때까지는 이 행동도 비밀이 됩니다.
discord-secret-replaced = 행동은 라운드마다 하나이므로 비밀 행동은 취소되었습니다. 비밀 행동을 둘러대려면 /say 를 쓰세요.
adjustment-in-private = 시트 변경은 모두에게 보이므로 테이블 채널에서 해 주세요.
line-handouts = 핸드아웃(캐릭터마다 하나):
