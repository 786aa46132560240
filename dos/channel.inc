; The channel: we append frames to TOHOST.nnn, and read the bridge's from TODOS.nnn.
; A frame is a letter, a length, and that many bytes.
;
; DOSBox buffers open files, and only a seek makes it look at the host's. So there is a seek before
; each read and after each write. Even then it may keep what it has read, so a file is never changed
; under us, only added to.

LONGEST_PAYLOAD equ     255
BEAT_TICKS      equ     9               ; half a second between signs of life
RIVAL_TICKS     equ     22              ; in which another PORCH would give two
PATIENCE_TICKS  equ     60              ; with RIVAL_TICKS, still under five seconds

SAYS_COMMAND    equ     'C'
SAYS_DATA       equ     'D'
SAYS_REPLY      equ     'R'
SAYS_PROGRESS   equ     'B'

SHARED          equ     40h             ; DOS's open mode "deny none"
READ_WRITE      equ     2
FILE_NOT_FOUND  equ     2

; Open the node's files, unless another PORCH is using them. A killed one leaves them full too,
; but then they have stopped growing.
claim_channel:
        call    open_to_dos
        mov     si, to_host_name
        call    open_channel_file
        mov     [to_host], ax
        call    size_of_to_host
        mov     bp, ax
        or      ax, dx
        jz      .ours
        mov     cx, RIVAL_TICKS
        call    wait_ticks
        call    size_of_to_host
        cmp     ax, bp
        je      .ours
        or      ax, dx
        jz      .ours
        mov     si, node_in_use
        jmp     refuse
.ours:
        mov     byte [owns_channel], 1
        mov     bx, [to_host]
        ; falls through

; Empty the file whose handle is BX.
empty_file:
        xor     cx, cx
        xor     dx, dx
        dos     42h, 0
        xor     cx, cx
        dos     40h
        ret

; Empty files tell the bridge that the call is over, and keep nothing of it.
release_channel:
        cmp     byte [owns_channel], 0
        je      .done
        mov     bx, [to_dos]
        call    empty_file
        mov     bx, [to_host]
        call    empty_file
.done:
        ret

; DX:AX = its size.
size_of_to_host:
        mov     bx, [to_host]
        xor     cx, cx
        xor     dx, dx
        dos     42h, 2
        ret

open_to_dos:
        mov     si, to_dos_name
        call    open_channel_file
        mov     [to_dos], ax
        ret

; AX = the handle of this node's file whose name begins with the text at SI. It is made if need be.
open_channel_file:
        call    measure
        mov     di, [name_in_path]
        rep     movsb
        mov     al, [node]
        aam                             ; AH = the node / 10, and AL = its last digit
        mov     dl, al
        mov     al, ah
        aam
        xchg    al, ah
        add     ax, '00'
        stosw
        mov     al, dl
        add     al, '0'
        cbw                             ; and the zero that ends it
        stosw
        mov     dx, path
        dos     3Dh, SHARED | READ_WRITE
        jnc     .done
        cmp     ax, FILE_NOT_FOUND
        jne     channel_failed
        xor     cx, cx
        dos     3Ch
        jc      channel_failed
.done:
        ret

channel_failed:
        mov     si, cannot_use
        call    print
        mov     si, path
        call    print
        mov     si, check_folder
        jmp     refuse

; Write a greeting that no earlier call had, and wait for the bridge to write the same.
greet_bridge:
        call    now
        mov     [greeting.ticks], ax
        xor     al, al                  ; latch the timer's count
        out     43h, al
        in      al, 40h
        mov     ah, al
        in      al, 40h
        mov     [greeting.count], ax
        mov     dx, greeting
        mov     cx, greeting.length
        call    append
        mov     bp, PATIENCE_TICKS
.look:
        mov     cx, 1
        call    wait_ticks
        mov     bx, [to_dos]            ; opened afresh, since the bridge is about to rewrite it
        dos     3Eh
        call    open_to_dos
        mov     cx, greeting.length
        call    read_to_dos
        cmp     ax, greeting.length
        jne     .not_yet
        mov     cx, ax
        mov     si, order
        mov     di, greeting
        repe    cmpsb
        je      .answered
.not_yet:
        dec     bp
        jnz     .look
        mov     si, no_bridge
        jmp     refuse
.answered:
        mov     [read_at], ax
        call    ticks_passed            ; the wait is not silence
        ret

; Read up to CX bytes into `order`, from `read_at`. AX = how many came.
read_to_dos:
        push    cx
        mov     bx, [to_dos]
        mov     dx, [read_at]
        mov     cx, [read_at + 2]
        dos     42h, 0
        pop     cx
        mov     dx, order
        dos     3Fh
        jnc     .done
        xor     ax, ax                  ; to fail for long is to be silent
.done:
        ret

; Read the next frame into `order`. Carry is set if a whole one has not come.
receive:
        mov     cx, 2 + LONGEST_PAYLOAD
        call    read_to_dos
        mov     cl, [order.length]
        xor     ch, ch
        add     cx, 2
        cmp     ax, cx
        jb      .done
        add     [read_at], cx
        adc     word [read_at + 2], 0
        mov     word [silent_ticks], 0
        clc
.done:
        ret

; Send a frame of kind AL, with the bytes from `payload` up to DI.
send_up_to_di:
        mov     cx, di
        sub     cx, payload
        ; falls through

; Send a frame of kind AL, with CX bytes of `payload`.
send:
        mov     [frame], al
        mov     [frame + 1], cl
        add     cx, 2
        mov     dx, frame
        ; falls through

; Add CX bytes at DX to our file.
append:
        mov     bx, [to_host]
        dos     40h
        jc      .failed
        cmp     ax, cx
        jne     .failed
        xor     cx, cx
        xor     dx, dx
        dos     42h, 1
        ret
.failed:
        jmp     channel_failed

; Show the bridge that we are alive, and give up on one that isn't.
keep_in_touch:
        call    ticks_passed
        add     [unheard_ticks], ax
        add     [silent_ticks], ax
        cmp     word [unheard_ticks], BEAT_TICKS
        jb      .listen
        call    report_progress
.listen:
        cmp     word [silent_ticks], PATIENCE_TICKS
        jb      .done
        call    receive                 ; it may be we who were held up
        jc      .lost
        call    obey
.done:
        ret
.lost:
        mov     si, sorry
        call    tell_caller
        mov     si, bridge_stopped
        call    print
        mov     al, EXIT_FAULT
        jmp     quit

; How many bytes the line has taken in all. The bridge sends no more than the queue has room for.
report_progress:
        mov     word [unheard_ticks], 0
        mov     ax, [queue_taken]
        mov     [queue_reported], ax
        mov     [payload], ax
        mov     al, SAYS_PROGRESS
        mov     cx, 2
        jmp     send

section .data
greeting:       db      'PORCH', 1      ; the protocol's version
.ticks:         dw      0
.count:         dw      0
.length         equ     $ - greeting
owns_channel:   db      0
read_at:        dd      0
silent_ticks:   dw      0               ; since we heard from the bridge
unheard_ticks:  dw      0               ; since it heard from us
to_host_name:   db      'TOHOST.', 0
to_dos_name:    db      'TODOS.', 0
cannot_use:     db      "PORCH: can't write the channel's files, such as ", 0
check_folder:   db      '.', CR, LF
                db      'Keep PORCH.COM in a folder of the host that the emulator may write in.'
                db      CR, LF, 0
node_in_use:    db      "PORCH: another PORCH is using this node's channel.", CR, LF
                db      'Give each node a number of its own, with /N or PORCHNODE.', CR, LF, 0
no_bridge:      db      'PORCH: the bridge is not answering.', CR, LF
                db      'On the host, run "doors bridge" on the folder that holds PORCH.COM.'
                db      CR, LF, 0
bridge_stopped: db      CR, LF, 'PORCH: the bridge has stopped answering.', CR, LF, 0
sorry:          db      CR, LF, LF, 'Sorry, the door has stopped. Returning to the BBS.', CR, LF, 0

section .bss
to_host:        resw    1               ; handles
to_dos:         resw    1
frame:          resb    2               ; the one being sent
payload:        resb    LONGEST_PAYLOAD
order:          resb    1               ; the one last received
.length:        resb    1
.payload:       resb    LONGEST_PAYLOAD

section .text
