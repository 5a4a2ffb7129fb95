# shellcheck shell=bash
# Completion for carina. Commands, flags and boards come from the program itself.

_carina() {
    local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} choices=
    if [ "$COMP_CWORD" -eq 1 ]; then
        choices=$("$program" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p')
    elif [[ $word == -* ]]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+')
    else
        case ${COMP_WORDS[COMP_CWORD - 1]} in
        --board) choices=$("$program" boards --names) ;;
        --accelerator-config) choices=$(echo ethos-u55-{32,64,128,256} ethos-u65-{256,512} ethos-u85-{128,256,512,1024,2048}) ;;
        --optimise) choices="Size Performance Fastest" ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _carina carina
