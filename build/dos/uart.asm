; Write five bytes of COM1 to standard output: IER, MCR, LCR and the divisor.

        cpu     8086
        org     100h

BASE    equ     3F8h

%macro  note    1
        mov     dx, BASE + %1
        in      al, dx
        stosb
%endmacro

        mov     di, registers
        note    1
        note    4
        note    3
        mov     bl, al
        or      al, 80h                 ; show the divisor
        out     dx, al
        note    0
        note    1
        mov     dx, BASE + 3
        mov     al, bl
        out     dx, al
        mov     dx, registers
        mov     cx, 5
        mov     bx, 1
        mov     ah, 40h
        int     21h
        ret

registers:
