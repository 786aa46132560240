; What the bridge may ask. An order that we don't know is a sign of life, and no more.

MOST_PIECES     equ     258             ; of a file: just over the 64 KiB that the bridge refuses
FOUND_AT        equ     15h             ; in DOS's search record: attributes, time, date, size, name
FOUND_LENGTH    equ     22
IS_DEVICE       equ     80h
ACCESS_DENIED   equ     5

; Carry is set if there was none to take.
take_order:
        call    receive
        jc      .done
        call    obey
        clc
.done:
        ret

; Each order begins with SI and DX at its bytes, and CX their count.
obey:
        mov     si, order.payload
        mov     dx, si
        mov     cl, [order.length]
        xor     ch, ch
        mov     al, [order]
        mov     bx, orders
.look:
        cmp     al, [bx]
        jne     .next
        mov     word [quiet_ticks], 0
        jmp     [bx + 1]
.next:
        add     bx, 3
        cmp     bx, orders.end
        jb      .look
        ret

; Send an entry for each file that fits a pattern.
list_files:
        mov     dx, found
        dos     1Ah
        mov     dx, si
        xor     cx, cx                  ; plain files only
        dos     4Eh
.entry:
        jc      reply                   ; DOS's error says whether that was the last
        mov     si, found + FOUND_AT
        mov     di, payload
        mov     cx, FOUND_LENGTH
        rep     movsb
        mov     al, SAYS_DATA
        call    send_up_to_di
        dos     4Fh
        jmp     .entry

; Send a file's bytes.
fetch_file:
        dos     3Dh, SHARED
        jc      reply
        mov     bp, ax
        mov     bx, ax
        dos     44h, 0
        mov     al, ACCESS_DENIED
        test    dl, IS_DEVICE           ; reading CON or COM1 could wait for ever
        jnz     .close
        mov     si, MOST_PIECES
.piece:
        mov     bx, bp
        mov     dx, payload
        mov     cx, LONGEST_PAYLOAD
        dos     3Fh
        jc      .close
        mov     cx, ax
        jcxz    .close
        mov     al, SAYS_DATA
        call    send
        dec     si
        jnz     .piece
        xor     al, al
.close:
        push    ax
        mov     bx, bp
        dos     3Eh
        pop     ax
        ; falls through

; End an answer. AL is 0, or DOS's error.
reply:
        mov     [payload], al
        mov     al, SAYS_REPLY
        mov     cx, 1
        jmp     send

; Its bytes are the port, and the wires to do without. The reply is how that went, the kind of
; line, and the UART's divisor.
open_line_and_reply:
        lodsw
        call    open_line
        mov     di, payload
        stosb
        mov     al, [line_kind]
        stosb
        mov     ax, [divisor]
        stosw
        mov     al, SAYS_REPLY
        jmp     send_up_to_di

exit_with_code:
        push    word [si]
        mov     ax, DRAIN_TICKS
        call    drain
        pop     ax
        jmp     quit

%macro  order_is 2
        db      %1
        dw      %2
%endmacro

section .data
orders:
        order_is 'D', enqueue
        order_is 'L', list_files
        order_is 'F', fetch_file
        order_is 'O', open_line_and_reply
        order_is 'P', print_bytes
        order_is 'X', exit_with_code
.end:

section .bss
found:          resb    43

section .text
