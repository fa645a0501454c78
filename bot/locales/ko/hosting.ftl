### The host's corrections in plain words, and the length of a session.

command-host-set = 세계의 기록을 평범한 말로 고칩니다. 적용 전에 내용을 확인합니다
option-correction = 올바른 내용. 예: “낸이 댁스에게 30닢을 돌려주었다”
button-apply = 적용
discord-proposed = 아직 아무것도 바뀌지 않았습니다. ‘적용’을 누르면 이렇게 됩니다.
discord-amended = 수정을 적용했습니다. /host undo로 되돌릴 수 있습니다.
line-rewound-correction = 호스트가 수정을 취소했습니다.
correction-small-model = 소형 모델은 말로 하는 수정을 처리하지 못합니다. 시트는 /host correct로 고치세요.
correction-too-early = 이야기가 아직 시작되지 않아 고칠 것이 없습니다.
correction-impossible = GM이 바꿀 것을 찾지 못했습니다. 누구의 무엇이 어떻게 바뀌는지 적어 주세요.
correction-unfit = GM이 쓴 문장이 비밀을 드러내거나 금지된 주제를 담고 있었습니다. 아무것도 바꾸지 않았습니다. 기록할 문장을 그대로 적어 다시 시도하세요.
round-half-told = GM이 이번 라운드를 아직 절반만 이야기했습니다. 나머지가 끝난 뒤 다시 시도하세요.
correction-stale = 그 수정은 이미 적용되었거나, 바뀌었거나, 취소되었습니다. /host set으로 새로 하세요.
correction-overtaken = 이야기가 진행되어 보여 드린 대로 되지 않습니다. /host set으로 다시 하세요.
correction-refused = 아무것도 바꾸지 않았습니다. { $reason ->
    [dead] { $about }: 이미 죽었습니다. 죽음은 /host undo로만 되돌릴 수 있습니다.
    [no-item] 가진 사람에게 그만큼 없습니다: { $about }.
    [no-money] { $about }에게는 그만한 돈이 없습니다.
    [written] 그곳에는 플레이로 도달해야 합니다.
    [fighting] 전투 중인 적은 옮길 수 없습니다.
    [endless] 수정으로는 이야기를 끝낼 수 없습니다. /host wrap이나 /session end를 쓰세요.
    [trained] { $about }: 더는 성장할 수 없습니다.
   *[unclear] 기록에 없는 이름이나 다룰 수 없는 수량이 있습니다. /journal에서 이름을 확인하세요.
}
preview-masked = (스포일러 방지를 위해 숨김)
preview-fact = 기록: { $text }
preview-hidden-fact = 비밀로 기록: { $text }
preview-private-fact = { $who }에게만 전달: { $text }
preview-replaces = 더는 사실이 아님: { $text }
preview-revealed = 비밀 하나가 모두에게 공개됩니다.
preview-sanity-roll = { $who }: 이성 판정을 합니다.
preview-new-person = 새 인물({ $place })
preview-follows = { $seat ->
    [none] 동행을 그만둠
   *[given] 동행: { $seat }
}
preview-new-place = 새 장소
preview-known-place = 일행이 아는 장소가 됨
preview-renamed = 새 이름: { $name }
preview-way = 길: { $one } ↔ { $other }({ $time }).
preview-transfer = { $what }: { $giver ->
    [none] 새로 생김
   *[given] { $giver }
} → { $taker ->
    [none] 사라짐
   *[given] { $taker }
}
preview-lead = 단서: { $lead }
preview-hidden-tick = 숨겨진 시계가 움직입니다.
preview-due = 기한: { $hour }
preview-then = 그때: { $then }
preview-hour = 시각: { $hour }.
command-host-wrap = 이번 라운드로 오늘은 마무리합니다
command-host-rounds = 이번 세션을 늘립니다
option-add = 추가할 라운드 수
discord-wrapping-up = 마무리합니다. 마음이 바뀌면 맺음말이 끝나기 전에 /host rounds를 쓰세요.
line-rewound-rounds = 역시 계속합니다.
wrap-too-early = 아직 라운드가 시작되지 않았습니다. 지금 그만두려면 /session end를 쓰세요.
wrap-under-way = 세션은 이미 마무리 중입니다.
rounds-after-the-ending = 이야기가 결말에 이르러 라운드를 늘릴 수 없습니다. 끝난 뒤 /play continue와 length: campaign으로 이 세계에서 이어 할 수 있습니다.
rounds-too-many = 세션은 최대 { $max }라운드입니다.
rounds-in-a-show = 쇼에는 라운드가 없습니다. 그만두려면 /session end를 쓰세요.
preview-attitude = { $attitude ->
    [hostile] 적대적
    [wary] 경계
    [loyal] 충성
    [friendly] 우호적
   *[neutral] 중립
}
to-be-continued = 다음에 계속
ending-goes-on = 이번 세션은 여기까지입니다. 이야기는 다음에 이 장면에서 이어집니다.
discord-next-time = /play continue로 이어 하면 모두 자기 자리로 돌아옵니다. 알아낸 것은 /journal에 있습니다.
terminal-next-time = “tablekeep play --continue”로 이어 하세요. 같은 캐릭터를 맡으려면 --as를 다시 지정하세요.
discord-continued = 이야기가 { $where }에서 이어집니다. 지난번 자리는 그대로이고, 다른 사람은 ‘참가’를 누르면 됩니다.
