### The Call of Cthulhu rules.

## What the rules would not allow on a sheet.

cthulhu-out-of-range = { $name } 값이 { $value }인데, 범위는 { $min }~{ $max }입니다.
cthulhu-stats-missing = 시트에 { $names } 값이 없습니다. 각각 { $value }인 것으로 봅니다.
cthulhu-too-sane = 이성이 { $value }인데, 상한은 { $max }(99−크툴루 신화)입니다.
cthulhu-no-sanity-left = 이성이 0이라 이 탐사자는 이야기에 참여할 수 없습니다.
cthulhu-overfull = { $name } 값이 { $value }인데, 최대치는 { $max }입니다.
cthulhu-hit-points = 최대 체력이 { $value }인데, 건강과 크기로 계산하면 { $due }입니다.
cthulhu-magic-points = 최대 마력이 { $value }인데, 정신력으로 계산하면 { $due }입니다.
cthulhu-damage-bonus = 피해 보너스가 { $value }인데, 근력과 크기로 계산한 값({ $due })을 씁니다.
cthulhu-skill-points = 기능에 모두 { $value }점이 배분되어, 새 탐사자가 받는 { $due }점의 두 배를 넘습니다.
cthulhu-too-strong = { $name }의 최댓값이 { $value }인데, 상한은 { $max }입니다.
cthulhu-not-dice = { $name }의 “{ $value }” 부분은 굴릴 수 없습니다. 1d6+1처럼 써 주세요.
