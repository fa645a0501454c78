## Importing players' character sheets.

import-other-rules = “{ $name }” 캐릭터는 { $its } 규칙용인데, 이 이야기의 규칙은 { $table }입니다. { $table } 캐릭터를 가져오거나 { $its } 이야기를 골라 주세요.
import-version-unknown = “{ $name }” 파일은 버전이 “{ $version }”인 캐릭터 파일이라 이 Tablekeep에서는 읽을 수 없습니다. Tablekeep을 업데이트해 주세요.
import-rules-unknown = “{ $name }”의 규칙 “{ $rules }”은(는) 없습니다. 다음에서 골라 주세요: { $known }.
import-value-invalid = { $name }: “{ $key }” 값을 읽을 수 없습니다({ $why }).
import-pasted-damaged = 붙여 넣은 시트가 중간에 잘렸거나 손상되었습니다. 전체를 다시 복사하거나, 입력란에 다 들어가지 않으면 파일로 올려 주세요.
import-pasted-nameless = 붙여 넣은 시트에 이름이 없습니다. 이름을 지은 뒤 다시 복사해 주세요.
import-other-game = 이 キャラクター保管所 시트는 “{ $game }”용입니다. 크툴루의 부름 6판과 7판(coc, coc7)만 읽을 수 있습니다.
import-read = { $name } 캐릭터를 { $rules } 규칙으로 읽었습니다:
import-all-read = 읽지 못한 항목은 없습니다.
import-unread = 읽지 못한 항목:
import-no-rules = { $name } 캐릭터의 규칙을 알 수 없어 메모, 값, 채팅 팔레트만 글 그대로 남겼습니다.
import-numbers-left = { $name } 캐릭터는 { $its } 규칙용인데, 이 캠페인은 { $table }입니다. 글, 소지품, 채팅 팔레트만 남기고 특성치와 기능은 가져오지 않았습니다.
import-illegal = 값은 시트에 적힌 그대로 저장했습니다. 플레이하기 전에 다음을 고쳐 주세요:
import-half-read = { $name }의 시트에 읽지 못한 항목이 { $count }개 있습니다(“unread” 참조).
field-unread = 읽지 못한 항목
field-class = 클래스
field-attacks = 공격
field-abilities = 능력
field-spells = 주문
preview-level = { $level }레벨
preview-armour = 방어 { $armour }
