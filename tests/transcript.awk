# Splits a page into numbered scripts and their wanted output, in the folder `to`, and prints how
# many there are. transcript.sh describes the page.

function end_command() {
    if (in_command)
        print "} || echo \"[exit $?]\"" >script
    in_command = 0
}

function attribute(name,    i) {
    for (i = 2; i <= NF; i++)
        if (index($i, name "=") == 1)
            return substr($i, length(name) + 2)
    return ""
}

/^```/ && kind != "" {
    end_command()
    if (kind == "file")
        files = files "END_OF_FILE\n"
    if (kind == "console") {
        close(script)
        close(wanted)
    }
    kind = ""
    next
}

/^```console/ {
    kind = "console"
    script = to "/" (++count) ".sh"
    wanted = to "/" count ".wanted"
    needs = attribute("needs")
    gsub(/,/, " ", needs)
    print heading "\n" needs >(to "/" count ".about")
    close(to "/" count ".about")
    printf "%s", files >script
    printf "" >wanted
    files = ""
    next
}

/^```/ {
    kind = attribute("file") == "" ? "other" : "file"
    if (kind == "file")
        files = files "cat >" attribute("file") " <<'END_OF_FILE'\n"
    next
}

kind == "" && /^#+ / { heading = $0; sub(/^#+ /, "", heading) }
kind == "file" { files = files $0 "\n" }

kind == "console" {
    if (/^\$ /) {
        end_command()
        print "{ " substr($0, 3) >script
        in_command = 1
    } else if (in_command && /^> /) {
        print substr($0, 3) >script
    } else {
        end_command()
        print >wanted
    }
}

END { print count + 0 }
