; PORCH.COM: a Porchlight door, as a DOS BBS sees it. For an 8086 and DOS 3.3.
;
; The games run outside the emulator, under `doors bridge`. This program greets the bridge through
; two files, sends it the command line, and then takes orders: list this folder, fetch that file,
; open COM1, send these bytes, exit with this code. So it knows no game and no drop-file format.
; docs/formats.md gives the protocol. `make stub` assembles it.
;
; A routine may change any general register unless its comment says otherwise. DS and ES are ours.

        cpu     8086
        org     100h

COMMAND_TAIL    equ     80h             ; in the PSP: a length, the text, and CR
ENVIRONMENT     equ     2Ch             ; in the PSP: its segment
BIOS_DATA       equ     40h             ; a segment
CR              equ     13
LF              equ     10

EXIT_FAULT      equ     1
EXIT_SETUP      equ     2
EXIT_CARRIER    equ     3

%macro  dos     1                       ; the function goes in AH
        mov     ah, %1
        int     21h
%endmacro

%macro  dos     2                       ; and its subfunction in AL
        mov     ax, (%1 << 8) | %2
        int     21h
%endmacro

main:
        cld
        mov     dx, on_ctrl_c           ; DOS puts both vectors back as we exit
        dos     25h, 23h
        mov     dx, on_critical_error
        dos     25h, 24h
        call    read_environment
        call    read_switches
        call    claim_channel
        call    greet_bridge
        call    send_command
.serve:
        call    relay
        call    keep_in_touch
        call    take_order
        jnc     .serve
        call    rest
        jmp     .serve

; Neither may end the program behind our back, with the port still changed, or ask
; "Abort, Retry, Fail?" of a board that nobody is watching.
on_critical_error:
        mov     al, 3                   ; fail the call
on_ctrl_c:
        iret

; Tell the sysop the text at SI, and exit 2.
refuse:
        call    print
        mov     al, EXIT_SETUP
        ; falls through

; The one way out. AL is the ERRORLEVEL.
quit:
        push    ax
        call    close_line
        call    release_channel
        pop     ax
        dos     4Ch

; The text at SI, which ends in a zero, to standard output.
print:
        mov     dx, si
        call    measure
        ; falls through

; CX bytes at DX, to standard output.
print_bytes:
        jcxz    .done                   ; writing nothing would cut a file short
        mov     bx, 1
        dos     40h
.done:
        ret

; CX = the length of the text at SI. Keeps DX and SI.
measure:
        mov     di, si
        xor     al, al
        mov     cx, -1
        repne   scasb
        not     cx
        dec     cx
        ret

%include "command.inc"
%include "channel.inc"
%include "orders.inc"
%include "relay.inc"
%include "lines.inc"
%include "time.inc"
