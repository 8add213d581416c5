# Doxygen reads each file through this. No line is added or removed, so that its messages name the right one.

# These are not promised: a member whose type is in `detail`, and all that is private, some of which Doxygen would show.
s/^ +detail::.*//
/^ private:/,/^( public:| protected:|\};)/ s/^  .*//

# A comment after a row of enumerators describes each of them.
:row
s|^((.*\*/)? +)(\w+), (\w+,.*///< (.*))|\1\3, /**< \5 */ \4|
t row

# On the front page, Doxygen links a header's name by itself, and the rest of the manual is not there to link to.
s|\[(\w+\.hpp)\]\([^)]*\)|\1|g
s|\[([^]]*)\]\(([a-z-]+\.md)[^)]*\)|\1 (`docs/\2`)|g
