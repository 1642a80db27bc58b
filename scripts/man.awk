# Turns a page of the manual into a man page. It knows only the Markdown that those pages use.
# Variables: page (such as leaper.1), version, purpose, see.

function escape(text) {
    gsub(/\\/, "\\\\e", text)
    gsub(/-/, "\\\\-", text)
    gsub(/'/, "\\\\(aq", text)
    return "\\&" text
}

# Puts what stands between each two marks in bold.
function embolden(text, mark,    parts, count, i, result) {
    count = split(text, parts, mark)
    for (i = 1; i <= count; i++)
        result = result (i % 2 ? parts[i] : "\\fB" parts[i] "\\fR")
    return result
}

function prose(text) {
    while (match(text, /\[[^][]*\]\([a-z.#\/-]*\)/))
        text = substr(text, 1, RSTART - 1) \
            substr(text, RSTART + 1, index(substr(text, RSTART), "]") - 2) substr(text, RSTART + RLENGTH)
    return embolden(embolden(escape(text), "`"), "[*][*]")
}

function table_row(    cells, count, i) {
    gsub(/\\\|/, "\001")
    count = split($0, cells, / *[|] */)
    for (i = 2; i < count; i++)
        gsub(/\001/, "|", cells[i])
    if (++rows == 1)
        for (i = 2; i < count; i++)
            headings[i] = cells[i]
    if (rows <= 2)
        return
    print ".TP\n" prose(cells[2])
    for (i = 3; i < count; i++)
        if (cells[i] != "")
            print (i > 3 ? ".br\n" : "") prose((count > 4 && headings[i] != "Meaning" ? headings[i] ": " : "") cells[i])
}

BEGIN {
    split(page, name, ".")
    print "'\\\" -*- coding: UTF-8 -*-"
    print ".TH " toupper(name[1]) " " name[2] " \"\" \"leaper " version "\""
    print ".nh\n.ad l\n.SH NAME\n" name[1] " \\- " purpose
}

/^```/ { print (in_code = !in_code) ? ".PP\n.RS 2\n.EX" : ".EE\n.RE"; fresh = 1; next }
in_code { print escape($0); next }
/^[|]/ { table_row(); fresh = 1; next }
{ rows = 0 }
/^# / || /^!\[/ { next }
/^##+ / { print ($1 == "##" ? ".SH " toupper(substr($0, 4)) : ".SS " substr($0, 5)); titled = 1; fresh = 0; next }
/^$/ { fresh = 1; next }
!titled { print ".SH DESCRIPTION"; titled = 1; fresh = 0 }
/^- / { print ".IP \\(bu 2\n" prose(substr($0, 3)); fresh = 0; next }
{ sub(/^ +/, ""); print (fresh ? ".PP\n" : "") prose($0); fresh = 0 }

END { print ".SH SEE ALSO\n" see }
