; Puts a test at DOS's own screen and keyboard, by way of COM1. It stays resident, and on each tick
; takes what has come: two bytes are a key (its character, and its scan code), and a character of
; FF asks for the screen, which goes back as 2,000 characters, each followed by its colours.

        cpu     8086
        org     100h

BASE    equ     3F8h

%macro  await   1
        mov     dx, BASE + 5
%%look: in      al, dx
        test    al, %1
        jz      %%look
        mov     dx, BASE
%endmacro

        jmp     install

tick:   push    ax
        push    cx
        push    dx
        mov     dx, BASE + 5
        in      al, dx
        test    al, 01h
        jz      .done
        await   01h
        in      al, dx
        mov     cl, al
        await   01h
        in      al, dx
        mov     ch, al
        cmp     cl, 0FFh
        je      .screen
        mov     ah, 05h                 ; as if typed
        int     16h
.done:  pop     dx
        pop     cx
        pop     ax
        iret

.screen:
        push    ds
        push    si
        mov     ax, 0B800h
        mov     ds, ax
        xor     si, si
        mov     cx, 80 * 25 * 2
        cld
.cell:  await   20h
        lodsb
        out     dx, al
        loop    .cell
        pop     si
        pop     ds
        jmp     .done

install:
        mov     dx, tick
        mov     ax, 251Ch
        int     21h
        mov     dx, install
        int     27h
