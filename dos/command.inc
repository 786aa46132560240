; What has to be known before the bridge can be asked: our own folder, and the node.
; The bridge reads the rest of the command line.

HIGHEST_NODE    equ     255
LONGEST_PATH    equ     127

; Take the node from PORCHNODE, and the folder from the path that follows the last variable.
read_environment:
        push    ds
        mov     ds, [ENVIRONMENT]
        xor     si, si
.variable:
        cmp     byte [si], 0
        je      .own_path
        push    si
        mov     di, node_variable
        mov     cx, node_variable.length
        repe    cmpsb
        jne     .skip
        call    read_node
.skip:
        pop     si
.to_its_end:
        lodsb
        or      al, al
        jnz     .to_its_end
        jmp     .variable

.own_path:
        add     si, 3                   ; the last zero, and a count of one
        mov     di, path
        mov     bx, di
        mov     cx, LONGEST_PATH
.letter:
        lodsb
        stosb
        cmp     al, '\'
        je      .folder_so_far
        cmp     al, ':'
        jne     .next
.folder_so_far:
        mov     bx, di
.next:
        or      al, al
        loopnz  .letter
        pop     ds
        mov     [name_in_path], bx
        ret

; Look for /N among the switches, which stand before the game's name. What follows that name may
; be a caller's own words.
read_switches:
        mov     si, COMMAND_TAIL + 1
.word:
        lodsb
        cmp     al, CR
        je      .no_game
        cmp     al, ' '
        jbe     .word
        cmp     al, '/'
        jne     .done
        mov     al, [si]
        and     al, ~20h                ; upper case
        cmp     al, 'N'
        jne     .to_its_end
        inc     si
        cmp     byte [si], ':'
        jne     .number
        inc     si
.number:
        call    read_node
.to_its_end:
        cmp     byte [si], ' '
        jbe     .word
        inc     si
        jmp     .to_its_end
.no_game:
        mov     si, usage
        jmp     refuse
.done:
        ret

; The digits at DS:SI are the node. DS may be the environment's. Leaves SI after them.
read_node:
        xor     bx, bx
.digit:
        mov     al, [si]
        sub     al, '0'
        cmp     al, 9
        ja      .bad
        cbw
        xchg    ax, bx
        mov     cl, 10
        mul     cl
        add     bx, ax
        cmp     bx, HIGHEST_NODE
        ja      .bad
        inc     si
        cmp     byte [si], ' '
        ja      .digit
        mov     [es:node], bl
        mov     byte [es:node_was_given], 1
        ret
.bad:
        push    es
        pop     ds
        mov     si, bad_node
        jmp     refuse

; Whether the node was given, and then the command line.
send_command:
        mov     di, payload
        mov     al, [node_was_given]
        stosb
        mov     si, COMMAND_TAIL
        lodsb
        and     ax, 7Fh
        mov     cx, ax
        rep     movsb
        mov     al, SAYS_COMMAND
        jmp     send_up_to_di

section .data
node:           db      1
node_was_given: db      0
node_variable:  db      'PORCHNODE='
.length         equ     $ - node_variable
bad_node:       db      'PORCH: /N and PORCHNODE take a number from 0 to 255, as in /N2.', CR, LF, 0
usage:
        db      'PORCH runs a Porchlight door for a DOS BBS, through "doors bridge".', CR, LF
        db      CR, LF
        db      '  PORCH [switches] GAME [DROPFILE]   GAME is DOORS (the menu), TICK, MCRACE...', CR, LF
        db      "  PORCH [switches] TICK %G 3 %U      Searchlight's form", CR, LF
        db      '  PORCH MAINT, PORCH PITMAST         the nightly jobs', CR, LF
        db      '  PORCH CHECK                        is the bridge answering?', CR, LF
        db      CR, LF
        db      '  /N2      this is node 2 (or SET PORCHNODE=2)', CR, LF
        db      "  /COM2    the caller's port, in place of the drop file's", CR, LF
        db      '  /DIRECT  the line has no carrier or CTS wire', CR, LF
        db      '  /STDIO   use standard input and output', CR, LF, 0

section .bss
path:           resb    LONGEST_PATH + 13
name_in_path:   resw    1               ; where a file's name goes, after the folder

section .text
