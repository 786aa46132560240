; Stands in for a BBS answering: set the port up, have DOSBox's modem call a test on loopback, and
; read CONNECT away. Like TriBBS, it leaves RTS down.
; Assembled with BASE, DIVISOR, FIFO (0 or 1) and NUMBER defined.

        cpu     8086
        org     100h

%macro  set     2
        mov     dx, BASE + %1
        mov     al, %2
        out     dx, al
%endmacro

%macro  await   2
        mov     dx, BASE + %1
%%look: in      al, dx
        test    al, %2
        jz      %%look
%endmacro

        set     3, 83h                  ; show the divisor
        set     0, DIVISOR % 256
        set     1, DIVISOR / 256
        set     3, 03h                  ; 8N1
        set     2, FIFO
        set     4, 01h                  ; DTR
        mov     si, command
dial:   await   5, 20h                  ; room to send
        set     0, [si]
        inc     si
        cmp     al, 13
        jne     dial
        mov     si, connect
hear:   await   5, 01h                  ; a byte
        mov     dx, BASE
        in      al, dx
        cmp     al, [si]
        jne     hear
        inc     si
        cmp     al, 10
        jne     hear
        await   6, 80h                  ; carrier
        ret

%defstr DIGITS NUMBER
; With S2 left as it is, DOSBox's modem drops a + that is sent while the caller is silent.
command: db     'ATS2=255DT127.0.0.1:', DIGITS, 13
connect: db     'CONNECT', 10
