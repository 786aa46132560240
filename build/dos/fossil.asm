; A small FOSSIL driver for COM1's UART, driven by its interrupt. It has X00's traps: opening
; empties both buffers, and closing drops what has not been sent.
; Assembled with SERVES defined: the port that it answers for, 0 for COM1. Under another number than
; its UART's, only a program that really uses the driver can reach the caller.

        cpu     8086
        org     100h

BASE    equ     3F8h
SIZE    equ     1024                    ; of each ring, whose counts run on and wrap

%macro  set     2
        mov     dx, BASE + %1
        mov     al, %2
        out     dx, al
%endmacro

%macro  get     1
        mov     dx, BASE + %1
        in      al, dx
%endmacro

; BX = a ring's place for that count, which then goes up.
%macro  step    1
        mov     bx, [%1]
        inc     word [%1]
        and     bx, SIZE - 1
%endmacro

        jmp     install

entry:  jmp     short service
        times 6 - ($ - entry) db 0
        dw      1954h
        db      0Ah                     ; the highest function

service:
        cmp     dx, SERVES
        je      .ours
        jmp     far [cs:bios]
.ours:  push    ds
        push    bx
        push    dx
        push    cs
        pop     ds
        mov     bl, ah
        xor     bh, bh
        shl     bx, 1
        call    [functions + bx]
        pop     dx
        pop     bx
        pop     ds
        iret

functions:
        dw      nothing, write, read, status, open, close, nothing, nothing, nothing, purge, nothing

open:   call    close
        set     4, 0Bh                  ; DTR, RTS, and the interrupt's gate
        set     1, 03h                  ; on a byte, and on room
        in      al, 21h
        and     al, ~10h
        out     21h, al
        mov     ax, 1954h
nothing:
        ret

close:  set     1, 0
        mov     ax, [in_added]
        mov     [in_taken], ax
purge:  mov     ax, [out_added]
        mov     [out_taken], ax
        ret

read:   step    in_taken
        mov     al, [in_ring + bx]
        xor     ah, ah
        ret

write:  step    out_added
        mov     [out_ring + bx], al
        call    move_bytes
status: get     5
        and     al, 40h
        mov     ah, al
        mov     bx, [out_added]
        sub     bx, [out_taken]
        jz      .room
        xor     ah, ah
        cmp     bx, SIZE
        jae     .input
.room:  or      ah, 20h
.input: mov     bx, [in_added]
        cmp     bx, [in_taken]
        je      .modem
        or      ah, 01h
.modem: get     6
        and     al, 80h
        ret

move_bytes:
        get     5
        test    al, 01h
        jz      .send
        get     0
        step    in_added
        mov     [in_ring + bx], al
        jmp     move_bytes
.send:  test    al, 20h
        jz      .done
        mov     bx, [out_taken]
        cmp     bx, [out_added]
        je      .done
        step    out_taken
        set     0, [out_ring + bx]
.done:  ret

interrupt:
        push    ds
        push    ax
        push    bx
        push    dx
        push    cs
        pop     ds
.cause: get     2
        push    ax
        call    move_bytes
        pop     ax
        test    al, 01h
        jz      .cause
        mov     al, 20h
        out     20h, al
        pop     dx
        pop     bx
        pop     ax
        pop     ds
        iret

bios:           dd      0
in_added:       dw      0
in_taken:       dw      0
out_added:      dw      0
out_taken:      dw      0
in_ring:        times SIZE db 0
out_ring:       times SIZE db 0

install:
        mov     ax, 3514h
        int     21h
        mov     [bios], bx
        mov     [bios + 2], es
        mov     dx, entry
        mov     ax, 2514h
        int     21h
        mov     dx, interrupt
        mov     ax, 250Ch
        int     21h
        mov     dx, install
        int     27h
