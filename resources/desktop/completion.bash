# shellcheck shell=bash
# Bash completion for benchscope. Commands and options come from the program's own --help.

_benchscope_help() {
    LC_ALL=C.UTF-8 LANGUAGE=en "${COMP_WORDS[0]/#\~\//$HOME/}" "$@" --help 2>/dev/null
}

# The values of an option, where they are few.
_benchscope_values() {
    case $1 in
    --format) echo text json csv markdown ;;
    --chart) _benchscope_help export | tr -s ' \n,' ' ' | sed -E 's/.* --chart KIND One of ([^;]*);.*/\1 report/' ;;
    --fail-on) echo slower unknown faster ;;
    -x | --x | --by | --colour) echo variant clients partitions scale tablespaces threads rate query_mode ;;
    -y | --y | --metric) echo tps latency_avg_ms p50_ms p99_ms p99.9_ms update_latency select_latency insert_latency ;;
    --strategy) echo range list hash ;;
    --statement) echo insert select update ;;
    --plan) echo simple custom generic_build generic_reuse ;;
    --context) echo shared per-tablespace ;;
    --x-scale | --y-scale) echo log linear ;;
    --preset) echo mail slide paper ;;
    --theme) echo light dark ;;
    esac
}

_benchscope() {
    local line=${COMP_LINE:0:COMP_POINT} name command='' words=''
    # Bash splits words at : and =, so the word is taken from the line, and only its last part is replaced.
    local current=${line##*[[:space:]]}
    local before=${line%"$current"}
    local -a typed
    read -ra typed <<<"$before"
    local previous=${typed[-1]} so_far=${typed[*]:1}
    so_far=${so_far:+$so_far }
    if [[ $current == --*=* ]]; then
        previous=${current%%=*}
        current=${current#*=}
    fi

    while read -r name; do
        if [[ $so_far == "$name "* ]]; then
            command=$name
        elif [[ $name == "$so_far"* ]]; then
            name=${name#"$so_far"}
            words+=" ${name%% *}"
        fi
    done < <(_benchscope_help | sed -nE 's/^  benchscope(( [a-z]+)+)( .*)?$/\1/p')

    if [[ $current == -* && -n $command ]]; then
        read -ra typed <<<"$command"
        words="--help $(_benchscope_help "${typed[@]}" | grep -E '^  -' | grep -oE -- '--[a-z-]+')"
    elif [[ $current == -* ]]; then
        words='--help --version'
    elif [[ $previous == -?* && -n $(_benchscope_values "$previous") ]]; then
        words=$(_benchscope_values "$previous")
    elif [[ $command == run && $(_benchscope_help run) != *$'\n'"  $previous "[A-Z]* ]]; then
        # The word before is no option that takes a value.
        words='partitions clients tablespaces slow-disks'
    elif [[ $current == ref* ]]; then
        words=$(_benchscope_help | grep -oE 'reference:[a-z]+' | sort -u)
    fi

    # With no match, bash goes on to file names.
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    if [[ $current == *:* && $COMP_WORDBREAKS == *:* ]]; then
        COMPREPLY=("${COMPREPLY[@]#*:}")
    fi
}

complete -o default -F _benchscope benchscope
