; Stands in for a BBS taking COM1 back: at once, no driver sends any more. Then it waits a moment,
; since DOSBox's modem loses its last millisecond if DOSBox exits.

        cpu     8086
        org     100h

        mov     dx, 3F9h                ; interrupt enable
        xor     al, al
        out     dx, al
        sti
        hlt
        hlt
        hlt
        ret
