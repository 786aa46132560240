; Moving bytes between the line and the channel, with an eye on the carrier.
;
; Output waits in a ring. Its two counts only ever go up, and wrap at 65,536, so their difference is
; what it holds. The bridge keeps the same counts, and never overfills it.

QUEUE_SIZE      equ     2048
REPORT_EVERY    equ     256             ; bytes
TURNS           equ     32              ; at the line, between looks at the channel
DRAIN_TICKS     equ     182             ; ten seconds, for a door's last words
SORRY_TICKS     equ     18              ; one second, for our own

; Add CX bytes at SI to the queue.
enqueue:
        jcxz    .done
        mov     bx, [queue_added]
        add     [queue_added], cx
.byte:
        and     bx, QUEUE_SIZE - 1
        lodsb
        mov     [queue + bx], al
        inc     bx
        loop    .byte
.done:
        ret

relay:
        cmp     byte [line_kind], CLOSED
        je      .done
        mov     di, payload
        mov     cx, TURNS
.turn:
        call    status_or_hang_up       ; first, so that a modem's NO CARRIER is not taken for keys
        push    ax
        call    [line.read]
        jz      .no_key
        stosb
        mov     word [quiet_ticks], 0
.no_key:
        pop     ax
        call    give_byte
        loop    .turn
        cmp     di, payload
        je      .progress
        mov     al, SAYS_DATA
        call    send_up_to_di
.progress:
        mov     ax, [queue_taken]
        sub     ax, [queue_reported]
        cmp     ax, REPORT_EVERY
        jb      .done
        call    report_progress
.done:
        ret

; AX = the line's status, if the caller is still there. Keeps CX and DI.
status_or_hang_up:
        call    [line.status]
        or      al, [missing_wires]
        test    al, CARRIER
        jz      .gone
        ret
.gone:
        call    [line.purge]            ; the modem would take what is left for commands
        mov     al, EXIT_CARRIER
        jmp     quit

; Pass on the queue's next byte, if the status in AX shows room. Keeps CX and DI.
give_byte:
        not     ax
        test    ax, (HAS_ROOM << 8) | CLEAR_TO_SEND
        jnz     .done
        mov     bx, [queue_taken]
        cmp     bx, [queue_added]
        je      .done
        inc     word [queue_taken]
        mov     word [quiet_ticks], 0
        and     bx, QUEUE_SIZE - 1
        mov     al, [queue + bx]
        call    [line.write]
.done:
        ret

; Put the text at SI in place of whatever is queued for a remote caller, and send it.
tell_caller:
        cmp     byte [line_kind], UART
        jb      drain.done
        mov     ax, [queue_taken]
        mov     [queue_added], ax
        call    measure
        call    enqueue
        mov     ax, SORRY_TICKS
        ; falls through

; Wait until all has left the port, or the line has taken nothing for AX ticks. Keys are left for
; the BBS.
drain:
        cmp     byte [line_kind], CLOSED
        je      .done
        mov     di, ax
        mov     word [quiet_ticks], 0
.turn:
        call    status_or_hang_up
        mov     bx, [queue_taken]
        cmp     bx, [queue_added]
        jne     .more
        test    ah, ALL_SENT
        jnz     .done
.more:
        call    give_byte
        call    ticks_passed
        cmp     [quiet_ticks], di
        jb      .turn
        call    [line.purge]
.done:
        ret

section .data
queue_added:    dw      0
queue_taken:    dw      0
queue_reported: dw      0

section .bss
queue:          resb    QUEUE_SIZE

section .text
