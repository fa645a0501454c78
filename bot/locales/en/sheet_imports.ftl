## Importing players' character sheets.

import-other-rules = “{ $name }” is a character for the { $its } rules, and this story uses { $table }. Bring a { $table } character, or choose a { $its } story.
import-version-unknown = “{ $name }” is a character file of version “{ $version }”, which this Tablekeep cannot read. Upgrade Tablekeep.
import-rules-unknown = “{ $name }” is for rules called “{ $rules }”. Choose from: { $known }.
import-value-invalid = { $name }: “{ $key }” cannot be read ({ $why }).
import-pasted-damaged = The pasted sheet is cut short or damaged. Copy all of it again or, if it is too long for the box, upload it as a file.
