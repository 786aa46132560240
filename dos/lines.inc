; The three kinds of line: DOS's standard input and output, a bare UART, and a FOSSIL driver.
; Each has four routines, which keep CX and DI:
;
;   status   AH and AL = the line and modem status, as a UART and a FOSSIL both give them
;   read     given that status, AL = a byte from the caller; or the zero flag is set
;   write    send AL
;   purge    forget what was written and has not left
;
; The line is borrowed. Its speed, DTR and FIFO are never changed, and no interrupt is hooked.

CLOSED          equ     0
CONSOLE         equ     1
UART            equ     2
FOSSIL          equ     3

OPENED          equ     0
NO_SUCH_PORT    equ     1
NO_CARRIER      equ     2

HAS_INPUT       equ     01h             ; in the line status
HAS_ROOM        equ     20h
ALL_SENT        equ     40h
CLEAR_TO_SEND   equ     10h             ; in the modem status
CARRIER         equ     80h

INTERRUPT_ENABLE equ    1               ; a UART's registers, from its base
LINE_CONTROL    equ     3
MODEM_CONTROL   equ     4
LINE_STATUS     equ     5
SHOW_DIVISOR    equ     80h             ; in the line control
REQUEST_TO_SEND equ     02h             ; in the modem control

FOSSIL_MARK     equ     1954h
SETTLE_TICKS    equ     18

; Open COM port AL, or the console if that is 0. AH has the modem's wires that the line lacks.
; AL = OPENED, or why not.
open_line:
        mov     [missing_wires], ah
        mov     si, console_line
        sub     al, 1
        jc      .use
        cbw
        mov     [port], ax
        call    find_uart
        call    open_fossil
        mov     si, fossil_line
        je      .use
        mov     al, NO_SUCH_PORT
        cmp     word [base], 0
        je      .done
        call    open_uart
        mov     si, uart_line
.use:
        mov     di, line
        mov     cx, line.length
        rep     movsb
        call    [line.status]
        or      al, [missing_wires]
        test    al, CARRIER
        mov     al, OPENED
        jnz     .done
        call    close_line
        mov     al, NO_CARRIER
.done:
        ret

; A FOSSIL stays open. X00 loses output and changes the speed when it is closed, and the BBS is
; about to use it again.
close_line:
        cmp     byte [line_kind], UART
        mov     byte [line_kind], CLOSED
        jne     nothing
        mov     al, [found_modem_control]
        mov     dx, MODEM_CONTROL
        call    write_register
        mov     al, [found_interrupts]
        mov     dx, INTERRUPT_ENABLE
        ; falls through

; The UART's register DX = AL.
write_register:
        add     dx, [base]
        out     dx, al
nothing:
        ret

; AL = the UART's register DX. DX is left at its address.
read_register:
        add     dx, [base]
        in      al, dx
        ret

; Set `base` from the BIOS, and `divisor` from the UART: a drop file's speed is often untrue.
find_uart:
        mov     bx, [port]
        shl     bx, 1
        push    ds
        mov     ax, BIOS_DATA
        mov     ds, ax
        mov     bx, [bx]
        pop     ds
        mov     [base], bx
        or      bx, bx
        jz      .done
        cli                             ; a driver's interrupt would take the divisor for data
        mov     dx, LINE_CONTROL
        call    read_register
        push    ax
        or      al, SHOW_DIVISOR
        out     dx, al
        xchg    dx, bx
        in      al, dx
        mov     [divisor], al
        inc     dx
        in      al, dx
        mov     [divisor + 1], al
        mov     dx, bx
        pop     ax
        out     dx, al
        sti
.done:
        ret

; The zero flag is set if a FOSSIL driver has opened the port.
open_fossil:
        push    es
        dos     35h, 14h
        cmp     word [es:bx + 6], FOSSIL_MARK
        pop     es
        jne     .done
        mov     di, SETTLE_TICKS        ; opening empties the driver's buffers
.settle:
        call    fossil_status
        test    ah, ALL_SENT
        jnz     .open
        mov     cx, 1
        call    wait_ticks
        dec     di
        jnz     .settle
.open:
        xor     bx, bx                  ; no ^C flag is wanted
        mov     ah, 04h
        call    call_fossil
        cmp     ax, FOSSIL_MARK
.done:
        ret

; The BBS's interrupt handler may still be there, and would take the caller's keys. Some leave RTS
; down, and then the modem sends nothing.
open_uart:
        mov     dx, INTERRUPT_ENABLE
        call    read_register
        mov     [found_interrupts], al
        xor     al, al
        out     dx, al
        mov     dx, MODEM_CONTROL
        call    read_register
        mov     [found_modem_control], al
        or      al, REQUEST_TO_SEND
        out     dx, al
        ret

uart_status:
        mov     dx, LINE_STATUS
        call    read_register
        mov     ah, al
        inc     dx
        in      al, dx
        ret

uart_read:
        test    ah, HAS_INPUT
        jz      .done
        mov     dx, [base]
        in      al, dx
.done:
        ret

uart_write:
        mov     dx, [base]
        out     dx, al
        ret

fossil_status:
        mov     ah, 03h
        call    call_fossil
        or      al, CLEAR_TO_SEND       ; the driver sees to that wire itself
        ret

fossil_read:
        test    ah, HAS_INPUT
        jz      .done
        mov     ah, 02h
        call    call_fossil
        or      sp, sp                  ; clears the zero flag
.done:
        ret

fossil_write:
        mov     ah, 01h
        jmp     call_fossil

fossil_purge:
        mov     ah, 09h
        ; falls through

call_fossil:
        mov     dx, [port]
        int     14h
        ret

console_status:
        mov     ax, ((HAS_ROOM | ALL_SENT) << 8) | CARRIER | CLEAR_TO_SEND
        ret

; Function 06h can be redirected, never waits for a key, and gives ^C and ^S no meaning.
console_read:
        mov     dl, 0FFh
        dos     06h
        ret

console_write:
        mov     dl, al
        cmp     dl, 0FFh                ; which would be a read
        je      .done
        dos     06h
.done:
        ret

%macro  line_is 5
        db      %1
        dw      %2, %3, %4, %5
%endmacro

section .data
console_line:   line_is CONSOLE, console_status, console_read, console_write, nothing
uart_line:      line_is UART, uart_status, uart_read, uart_write, nothing
fossil_line:    line_is FOSSIL, fossil_status, fossil_read, fossil_write, fossil_purge

line_kind:                              ; a copy of one of those, once it is open
line:           db      CLOSED
.status:        dw      0
.read:          dw      0
.write:         dw      0
.purge:         dw      0
.length         equ     $ - line
divisor:        dw      0               ; of 115,200 bps; 0 if there is no UART to ask

section .bss
port:           resw    1               ; 0 for COM1
base:           resw    1
missing_wires:  resb    1
found_interrupts: resb  1
found_modem_control: resb 1

section .text
